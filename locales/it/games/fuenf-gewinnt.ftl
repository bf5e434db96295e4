title = Cinque vince
reminder =
    Fino a cinque lanci per fare 5, 10 o 15.
    Il più rapido prende il piatto.
goal = Fai prima degli altri una somma divisibile per cinque.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Prima di ogni giro ognuno mette { $stake ->
        [one] un gettone
       *[other] { $stake } gettoni
    } nel piatto; chi non può dà ciò che gli resta ed è eliminato. Lancia i tre dadi finché fai 5, 10 o 15:
    al massimo cinque volte, e non più volte di chi finora è il migliore del giro. Scrivi il numero dei tuoi lanci, o 0 se non riesci.

    Chi riesce con meno lanci prende il piatto. A pari merito si divide, e il resto vi rimane. Se non riesce nessuno, tutto il piatto resta in gioco.
end = Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Il piatto non conta per nessuno; in caso di parità la vittoria è condivisa. Se tutti sono eliminati, non vince nessuno.
example-1 = Anna riesce al terzo lancio. Beat ce la fa già al secondo e prende il piatto.
