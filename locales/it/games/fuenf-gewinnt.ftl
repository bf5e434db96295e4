title = Batti il cinque
reminder =
    Hai cinque lanci per fare 5, 10 o 15: il piatto va
    a chi ne usa meno. Vince chi ha più gettoni.
goal = Fai una somma divisibile per cinque in meno lanci degli altri.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Prima di ogni giro ognuno mette { $stake ->
        [one] un gettone
       *[other] { $stake } gettoni
    } nel piatto; chi non può pagare dà ciò che gli resta ed è eliminato.
    Lancia i tre dadi finché la somma non è 5, 10 o 15:
    hai al massimo cinque lanci, e mai più di quanti ne ha usati il migliore del giro.
    Segna quanti lanci hai usato, o 0 se non ci riesci.

    Chi riesce con meno lanci prende il piatto. A parità lo si divide, e l'avanzo resta nel piatto.
    Se non ci riesce nessuno, il piatto resta per il giro successivo.
end =
    Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Ciò che resta nel piatto non
    conta; in caso di parità la vittoria è condivisa. Se tutti sono eliminati, non vince nessuno.
example-1 = Anna riesce al terzo lancio. Beat ce la fa già al secondo e prende il piatto.
legend-needed = Lanci usati
tip = Chi gioca dopo ha spesso meno lanci, ma non è svantaggiato.
    .more = In tre, ognuno vince in media lo stesso numero di gettoni.
