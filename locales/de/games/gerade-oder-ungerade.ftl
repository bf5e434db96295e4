title = Gerade oder Ungerade
reminder =
    Erst drei Würfe: Beide Würfel müssen gerade sein.
    Dann drei Würfe: beide ungerade. Die Augen zählen.
goal = Sammle die meisten Punkte, erst mit geraden, dann mit ungeraden Würfeln.
turn =
    Ihr spielt zwei Runden, und in jeder wirfst du beide Würfel dreimal. In der ersten zählt die Summe eines Wurfs nur, wenn beide Würfel
    gerade Zahlen zeigen; in der zweiten nur, wenn beide ungerade zeigen. Jeder andere Wurf bringt nichts.
end = Die höchste Summe aus beiden Runden gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = In der geraden Runde punktet Anna zweimal. In der ungeraden zählen nur 1 und 5; zusammen hat sie 22.
row-even = Gerade
row-odd = Ungerade
