title = Dietro le sbarre
reminder =
    Tre lanci. Un due vale 1 punto, la pariglia di due 4,
    il tris 9. Vince chi arriva per primo a { $target }.
goal = Arriva per primo a { $target } punti facendo uscire il due, la finestra della prigione.
turn =
    Lancia tre volte tutti e tre i dadi e conta ogni lancio a sé. Conta solo il due:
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
tip = In quattro, il tris di finestre si vede in circa una partita su due.
    .more = Eppure capita solo in un lancio su { $one_in }.
