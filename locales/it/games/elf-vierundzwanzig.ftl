title = 11 – 24
reminder =
    Resta sotto 11 o supera 24: lo scarto è il bersaglio.
    Poi fallo uscire più che puoi. Vince chi fa più punti.
goal = Conquista un numero bersaglio alto, poi fallo uscire più volte che puoi.
turn =
    Nel primo giro hai fino a { $throws } lanci con cinque dadi, e puoi fermarti prima. I dadi che tieni non si
    rilanciano più. Se la somma finale è sotto 11 o sopra 24, lo scarto è il tuo bersaglio. Se è tra i due, il bersaglio
    è la distanza dal più vicino, ma vale in negativo. Con 11 o 24 esatti sei eliminato.

    Nel secondo giro lancia i cinque dadi, metti da parte quelli che mostrano il bersaglio e rilancia gli altri; ti
    fermi al primo lancio senza bersagli. Se li hai messi da parte tutti, riprendili e continua. Ogni bersaglio uscito
    ti dà, o ti toglie, tanti punti quanto vale. Se nel primo giro hai lanciato una volta sola, i punti raddoppiano,
    anche quelli negativi.
end = Tra i rimasti vince chi ha più punti; in caso di parità la vittoria è condivisa. Se sono eliminati tutti, non vince nessuno.
example-1 = Anna si ferma subito: il suo bersaglio, 1, vale doppio. Beat ottiene il bersaglio 2 in due lanci, lo fa uscire due volte e vince.
example-4 = Anna arriva a 28: il suo bersaglio è il 4. Nel secondo giro lo fa uscire tre volte: 12 punti.
row-trumps = Bersaglio
row-factors = Fattore
hint-factors = doppio dopo un solo lancio
row-hits = Bersagli usciti
row-points = Punti
play-note = { "" }
say-trump = Il bersaglio è { $n }{ $factor ->
    [2] , e vale doppio
   *[other] { "" }
}.
hint-trumps = negativo da 12 a 23
tip = Decidi presto: tieni solo i 5 e i 6, oppure solo gli 1 e i 2.
    .more = Così finisci sotto 11 o sopra 24 in { $plus } partite su 100.
    .unit = Somma finale, su 100 partite
