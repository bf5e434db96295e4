title = Nach sieben – Strich
reminder =
    Streiche die Summe. 7 gibt einen Bonusstrich.
    Ab Runde zwei: Wirf weiter, wenn sie neu oder 7 ist.
    Wer alles streicht, gewinnt.
goal = Streiche als Erster alle Zahlen von 2 bis 12 und sammle dabei Siebenen.
turn =
    Wirf beide Würfel und streiche die Summe auf deinem Zettel. In der ersten Runde hast du nur einen Wurf. Danach
    würfelst du in jedem Zug weiter, bis eine schon gestrichene Zahl fällt.

    Die 7 ist die Ausnahme: Für jede machst du einen Bonusstrich in deine Strichliste, und sie gilt nie als
    Wiederholung, auch wenn sie schon gestrichen ist.
end =
    Wer alle Zahlen samt der 7 gestrichen hat, gewinnt sofort. Dann rechnet ihr auf dem Papier ab: Jeder Mitspieler gibt
    dem Sieger { $reward } Punkte für jeden Bonusstrich des Siegers. Für jede Zahl, die er selbst noch offen hat,
    bekommt er einen dieser Punkte zurück. Der Sieger zahlt nie drauf.
example-1 =
    In ihrem zweiten Zug streicht Anna die 4 und sammelt zwei Bonusstriche. Erst die wiederholte 6 beendet den Zug.
row-sevens = Bonusstriche
row-balance = Punkte
say-repeated = Die { $n } ist schon gestrichen, und der Zug endet.
play-note = Ein Bonusstrich für { $side }.
play-strokes = { $points ->
    [one] Ein Punkt
   *[other] { $points } Punkte
} für { $side }.
tip = Am längsten wartest du meist auf die 2 oder die 12.
    .more = Spielst du deinen Zettel zu Ende, fällt in { $rarest } von 100 Fällen eine davon zuletzt.
    .unit = Letzte Zahl auf 100 Zetteln
param-reward = Punkte pro Strich des Siegers
