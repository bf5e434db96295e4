title = Occhi blu e occhi grigi
reminder =
    Tre lanci di tre dadi: somma solo i valori { $even ->
        [false] dispari
       *[true] pari
    }.
    Vince il totale più alto.
goal = Fai più punti di tutti in tre lanci, contando solo i dadi giusti.
turn = Lancia tre volte di seguito i tre dadi. A ogni lancio somma gli "occhi blu": i dadi che mostrano 2, 4 o 6. Gli altri non valgono nulla.
end = Quando ognuno ha giocato il suo turno, vince il totale più alto; in caso di parità la vittoria è condivisa.
variant-blau =
    .title = Occhi blu
variant-grau = Contano invece solo i dadi che mostrano 1, 3 o 5.
    .title = Occhi grigi
    .turn =
        Lancia tre volte di seguito i tre dadi. A ogni lancio somma gli "occhi grigi": i dadi che mostrano 1, 3 o 5. Gli
        altri non valgono nulla.
example-1 = Il secondo lancio di Anna è tutto dispari e non vale nulla. Gli altri due le danno 16 punti.
tip = Gli occhi blu rendono in media un terzo in più di quelli grigi.
    .more = Per aiutare i piccoli, lasciate a loro i blu e tenete per voi i grigi.
    .unit = Punti in media
