title = Blaue, graue Augen
reminder =
    Dreimal mit drei Würfeln werfen.
    Nur { $even ->
        [false] ungerade
       *[true] gerade
    } Würfel zählen ihre Augen.
goal = Sammle in drei Würfen die meisten Augen der richtigen Sorte.
turn = Wirf dreimal hintereinander alle drei Würfel. Zähle bei jedem Wurf die "blauen Augen" zusammen: die Würfel mit 2, 4 oder 6. Die anderen bringen nichts.
end = War jeder einmal am Zug, gewinnt die höchste Summe; bei Gleichstand teilt ihr den Sieg.
variant-blau =
    .title = Blaue Augen
variant-grau = Stattdessen zählen nur die Würfel mit 1, 3 oder 5.
    .title = Graue Augen
    .turn =
        Wirf dreimal hintereinander alle drei Würfel. Zähle bei jedem Wurf die "grauen Augen" zusammen: die Würfel mit 1, 3
        oder 5. Die anderen bringen nichts.
example-1 = Annas zweiter Wurf ist ganz ungerade und bringt nichts. Aus den beiden anderen holt sie 16.
