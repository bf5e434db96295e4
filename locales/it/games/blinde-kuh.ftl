title = Mosca cieca
reminder =
    Indovina se il lancio è sopra o sotto il 7:
    vale un punto. Vince chi ne ha di più.
goal = Indovina più spesso del tuo avversario che cosa c'è sotto il bicchiere.
turn =
    Al tuo turno voltati. Il tuo avversario lancia i due dadi e li copre con il bicchiere. Di' se la somma è sopra o
    sotto il 7, poi guardate. Se hai indovinato, segni un punto. Se è proprio 7, il tentativo si ripete con un nuovo
    lancio. Poi vi scambiate i ruoli.
end = Dopo { $rounds } turni a testa vince chi ha più punti; in caso di parità la vittoria è condivisa.
example-1 = Anna indovina. Il primo tentativo di Beat capita su un sette e non conta; al secondo sbaglia.
choice-over = { $player } dice: { $value ->
    [true] sopra il 7
   *[false] sotto il 7
}.
tip = Vai a intuito: le somme sopra e sotto il 7 sono ugualmente probabili.
    .more = Su 36 lanci possibili, { $over } stanno sopra e { $under } sotto.
    .unit = Su 36 lanci possibili
