title = Poker-Straight
reminder =
    Fino a tre lanci per fare una scala.
    Vince la più alta; a parità, la più rapida.
goal = Vinci il piatto con la scala più alta.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Prima di ogni giro ognuno mette { $stake ->
        [one] un gettone
       *[other] { $stake } gettoni
    } nel piatto; chi non può dà ciò che gli resta ed è eliminato. Lancia fino a tre volte, tenendo i dadi che vuoi prima di rilanciare.
    Contano solo tre valori consecutivi, da 1-2-3 a 4-5-6. Scrivi la scala e, accanto, il numero dei tuoi lanci.

    La scala più alta prende il piatto; tra scale uguali, quella fatta con meno lanci. Due alla pari dividono, e il resto rimane nel piatto.
    Se sono di più, o nessuno ha una scala, tutto il piatto resta in gioco.
end = Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Il piatto non conta per nessuno; in caso di parità la vittoria è condivisa. Se tutti sono eliminati, non vince nessuno.
example-1 = Anna tiene 4 e 5 e ottiene il 3. A Beat servono tre lanci, ma la sua scala è più alta e prende il piatto.
