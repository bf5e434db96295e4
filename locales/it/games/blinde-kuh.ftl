title = Mosca cieca
reminder =
    Uno lancia di nascosto, l'altro indovina:
    sopra o sotto il 7? Un trattino se ha ragione.
goal = Indovina più spesso del tuo avversario che cosa c'è sotto il bicchiere.
turn =
    Al tuo turno voltati. Il tuo avversario lancia i due dadi e li copre. Indovina se la somma è sopra o sotto il 7.
    Se hai ragione, segni un trattino. Con un 7 esatto si rilancia e provi di nuovo. Poi vi scambiate i ruoli.
end = Dopo { $rounds } turni a testa vince chi ha più trattini; in caso di parità la vittoria è condivisa.
example-1 = Anna indovina. Il primo tentativo di Beat capita su un sette e non conta; al secondo sbaglia.
choice-over = { $player } dice: { $value ->
    [true] sopra il 7
   *[false] sotto il 7
}.
