title = Dietro le sbarre
reminder =
    Tre lanci. Un due vale 1 punto, la pariglia di due 4,
    il tris 9. Vince chi arriva per primo a { $target }.
goal = Arriva per primo a { $target } punti facendo uscire il due, la finestra della prigione.
turn =
    Lancia tre volte tutti e tre i dadi e conta ogni lancio a sé. Contano solo i due:
    - [2] vale 1 punto.
    - [2][2] vale 4 punti.
    - [2][2][2] vale 9 punti.

    Cancella un cerchio per ogni punto.
end = Chi raggiunge o supera { $target } punti vince subito.
example-1 = Anna ottiene una finestra, poi nessuna, poi due: in tutto 5 punti. Beat ne fa tre in un colpo, cioè 9 punti.
play-strokes =
    { $points ->
        [1] Un punto
       *[other] { $points } punti
    } per { $side }.
tip = Le finestre doppie sono rare, ma danno { $pairs } punti su 100.
    .more = Escono in un lancio su { $pair_in }, le triple in uno su { $one_in }.
    .unit = Da dove vengono 100 punti
