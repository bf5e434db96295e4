title = Nach sieben – Strich
reminder =
    Würfeln und streichen, bis sich eine Zahl wiederholt.
    Jede 7 gibt einen Strich, und du würfelst weiter.
goal = Streiche als Erster alle Zahlen von 2 bis 12 und sammle dabei Siebenen.
turn =
    Wirf beide Würfel und streiche die Summe auf deinem Zettel. In der ersten Runde hast du nur einen Wurf. Später würfelst du weiter,
    bis eine schon gestrichene Zahl fällt. Die 7 ist die Ausnahme: Sie gibt jedes Mal einen Strich und zählt nie als Wiederholung.
end =
    Wer alle Zahlen samt der 7 gestrichen hat, gewinnt sofort und rechnet auf dem Papier ab. Von jedem Mitspieler bekommt er
    { $reward } Punkte pro eigenen Strich und zahlt ihm einen Punkt für jede Zahl, die dieser noch offen hat.
example-1 = In ihrem zweiten Zug streicht Anna die 4 und sammelt zwei Striche. Erst die wiederholte 6 beendet den Zug.
row-sevens = Striche
row-balance = Punkte
play-note = Ein Strich für { $side }.
play-strokes = { $points ->
    [one] Ein Punkt
   *[other] { $points } Punkte
} für { $side }.
