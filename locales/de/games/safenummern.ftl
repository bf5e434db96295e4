title = Safenummern
goal = Ihr seid Bankräuber im Wilden Westen. Knacke den Safe: Baue aus drei Würfen die höchste Nummer.
variant-niedrig =
    .goal = Knacke den Safe: Baue aus drei Würfen die niedrigste Nummer.
row-number = Safenummer
example-1 = Anna wartet bis zuletzt auf einen hohen Wurf für die Hunderter und erhält 431. Beat setzt seine 5 nach vorne und gewinnt mit 532.
