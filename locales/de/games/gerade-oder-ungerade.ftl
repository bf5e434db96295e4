title = Gerade oder Ungerade
reminder =
    Drei Würfe zählen nur, wenn beide Würfel gerade sind, drei weitere
    nur, wenn beide ungerade sind. Die meisten Punkte gewinnen.
goal = Sammle die meisten Punkte, erst mit geraden, dann mit ungeraden Zahlen.
turn =
    Ihr spielt zwei Runden. In deinem Zug wirfst du beide Würfel dreimal. In der ersten Runde bekommst du die Summe eines
    Wurfs als Punkte, wenn beide Würfel gerade Zahlen zeigen. In der zweiten müssen beide ungerade Zahlen zeigen. Jeder
    andere Wurf bringt nichts.
end = Wer aus beiden Runden die meisten Punkte hat, gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = In der geraden Runde punktet Anna zweimal. In der ungeraden zählen nur 1 und 5; zusammen hat sie 22.
row-even = Gerade
row-odd = Ungerade
tip = Tröste dich: { $blank } von 100 Spielern holen keinen einzigen Punkt.
    .more = Denn nur einer von { $one_in } Würfen zählt.
