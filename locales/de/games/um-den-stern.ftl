title = Um den Stern
reminder =
    Nur die Augen rund um ein mittleres Auge zählen: Die Drei bringt
    2 Punkte, die Fünf 4. Die meisten Punkte gewinnen.
goal = Sammle die meisten Augen, die um einen Stern kreisen.
turn =
    Wirf in deinem Zug die drei Würfel einmal. Ein Auge in der Mitte ist ein Stern, und nur die Augen um ihn herum
    zählen:
    - [3] bringt 2 Punkte.
    - [5] bringt 4 Punkte.
    - [1] [2] [4] [6] bringen nichts.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Erst zählt bei Anna nur die Drei, dann nur die Fünf. Im letzten Wurf zählen alle Würfel, und sie kommt auf 16
    Punkte.
example-2 = Bei Anna zählt nur die Drei. Beat hat eine Drei und eine Fünf: 6 Punkte.
tip = Kaum zu glauben: Du wirfst öfter 4 Punkte als 2.
    .more = Zu 4 Punkten führen nämlich zwei Wege: eine Fünf oder zwei Dreien.
    .unit = Würfe mit dieser Punktzahl, von 100
