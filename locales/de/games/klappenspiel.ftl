title = Klappenspiel
reminder =
    Streiche Zahlen, die zusammen deinen Wurf ergeben, solange es geht.
    Die offenen Zahlen zählen gegen dich: Der kleinste Rest gewinnt.
goal = Streiche möglichst alle Zahlen von 1 bis { $flaps }. Am Holzkasten klappt man sie um, daher der Name.
turn =
    Wirf zwei Würfel. Streiche eine oder mehrere offene Zahlen, die zusammen genau die Augensumme ergeben: für eine 8
    etwa die 8, oder 3 und 5, oder 1, 2 und 5. Dann würfelst du wieder.

    Sind alle Zahlen über 6 gestrichen, wählst du vor jedem Wurf, ob du einen oder zwei Würfel nimmst.

    Dein Zug endet, wenn du eine Summe nicht bilden kannst oder alles gestrichen ist. Zähle die offenen Zahlen zusammen
    und schreibe diesen Rest in dein Kästchen.
end =
    Wenn alle einmal dran waren, gewinnt der kleinste Rest. Bei Gleichstand gewinnen mehrere. Spielst du allein, musst
    du alle Zahlen streichen. Jede Zeile auf dem Zettel ist eine eigene Partie.
example-1 = Anna streicht die 9, dann 3 und 8, dann 1, 2 und 7. Eine 3 kann sie nicht mehr bilden: Ihr Rest ist 15.
legend-sum = Rest: Summe der offenen Zahlen
choice-shut = { "" }
choice-dice = { $player } nimmt { $value ->
    [1] einen Würfel.
   *[other] zwei Würfel.
}
name-shut = Streichen
name-dice = Würfel
tip = Streiche immer die höchste Zahl, die geht, und spare die kleinen auf.
    .more = So streichst du in { $high } von 100 Partien alles. Nimmst du stets möglichst viele Zahlen, etwa 2, 3 und 4 statt 9, nur in { $many }.
    .unit = Alles gestrichen, in 100 Partien
param-flaps = Höchste Zahl
