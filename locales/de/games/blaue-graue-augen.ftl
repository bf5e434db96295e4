title = Blaue, graue Augen
reminder =
    Wirf dreimal alle drei Würfel. Nur { $even ->
        [false] ungerade
       *[true] gerade
    } Augenzahlen zählen.
    Die meisten Punkte gewinnen.
goal = Sammle in drei Würfen die meisten Augen der richtigen Sorte.
turn =
    Wirf dreimal hintereinander alle drei Würfel. Zähle bei jedem Wurf die "blauen Augen" zusammen: Jede 2, 4 und 6
    bringt ihre Augen als Punkte. Die anderen Würfel bringen nichts.
end = Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
variant-blau =
    .title = Blaue Augen
variant-grau = Stattdessen zählen nur die Würfel mit 1, 3 oder 5.
    .title = Graue Augen
    .turn =
        Wirf dreimal hintereinander alle drei Würfel. Zähle bei jedem Wurf die "grauen Augen" zusammen: Jede 1, 3 und 5
        bringt ihre Augen als Punkte. Die anderen Würfel bringen nichts.
example-1 = Annas zweiter Wurf zeigt nur ungerade Zahlen und bringt nichts. Mit den beiden anderen holt sie 16 Punkte.
tip = Blaue Augen bringen im Mittel ein Drittel mehr Punkte als graue.
    .more = Lasst also die Kinder die blauen zählen und die Erwachsenen die grauen.
    .unit = Punkte im Mittel
