title = Die Sonne
reminder =
    Einmal würfeln und die Summe streichen.
    Wer zuerst alle Zahlen gestrichen hat, gewinnt.
goal = Streiche als Erster alle Zahlen deiner Sonne.
setup = Jeder bekommt eine Sonne, deren Strahlen die Zahlen 2 bis 12 tragen.
turn = Wirf in deinem Zug beide Würfel einmal und streiche die Summe. Ist sie schon gestrichen, verfällt der Wurf. In jedem Fall gibst du die Würfel weiter.
end = Wer seine letzte Zahl streicht, gewinnt sofort. Spielt ihr mehrere Partien, bekommt er einen Punkt für jede Zahl, die bei den anderen noch offen ist.
example-1 = Anna streicht die 8; ihre zweite Acht verfällt. Beat streicht die 5 und die seltene 12.
tip = Am längsten wartest du meist auf die 2 oder die 12.
    .more = Spielst du deine Sonne zu Ende, fällt in { $rare } von 100 Fällen eine davon zuletzt.
    .unit = Würfe bis zu dieser Zahl, im Mittel
