title = Stelle
reminder =
    Lancia { $throws } volte i tre dadi: l'uno è una stella.
    Vince chi ha più stelle.
goal = Raccogli più stelle degli altri.
turn =
    Lancia { $throws } volte di seguito i tre dadi. Ogni dado che mostra un solo puntino è una stella e vale un
    trattino. Gli altri dadi non contano.
end = Quando ognuno ha giocato il suo turno, vince chi ha più stelle; in caso di parità la vittoria è condivisa.
example-1 = Anna fa prima una stella, poi nessuna e infine due: tre in tutto.
tip = In quattro, di solito bastano tre stelle per vincere.
    .more = Con tre vinci { $three } partite su 100, con due solo { $two }.
    .unit = Vittorie su 100 partite in quattro
