title = Scala vincente
reminder =
    Tre lanci per una scala: il piatto va alla più alta,
    poi alla più rapida. Vince chi ha più gettoni.
goal = Vinci il piatto con la scala più alta.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Prima di ogni giro ognuno mette { $stake ->
        [one] un gettone
       *[other] { $stake } gettoni
    } nel piatto; chi non può pagare { $stake ->
        [one] è eliminato
       *[other] dà ciò che gli resta ed è eliminato
    }.
    Lancia i tre dadi fino a tre volte; prima di rilanciare tieni quelli che vuoi.
    Conta solo la scala, cioè tre valori consecutivi, da 1-2-3 a 4-5-6. Segnane il dado più alto e, accanto, il numero
    dei tuoi lanci.

    La scala più alta prende il piatto; tra scale uguali, quella fatta con meno lanci. Due giocatori alla pari lo dividono,
    e l'avanzo resta nel piatto. Se sono più di due, o se nessuno ha una scala, il piatto resta per il giro successivo.
end =
    Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Ciò che resta nel piatto non
    conta; in caso di parità la vittoria è condivisa. Se tutti sono eliminati, non vince nessuno.
example-1 = Anna tiene 4 e 5 e ottiene il 3. A Beat servono tre lanci, ma la sua scala è più alta e prende il piatto.
row-straights = Dado più alto della scala, poi lanci
play-note = { "" }
tip = Meglio tenere 4 e 5 che 5 e 6: la scala resta aperta ai due lati.
    .more = Con altri due lanci la completi { $open } volte su 100, invece di { $closed }.
    .unit = Scale riuscite su 100 turni
