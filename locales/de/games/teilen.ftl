title = Teilen
reminder =
    Wirf zwei Würfel, dann einen. Teilt er die Summe ohne Rest,
    gibt es einen Punkt. Wer zuerst { $target } hat, gewinnt.
goal = Sammle als Erster { $target } Punkte mit Divisionen, die aufgehen.
turn =
    Wirf beide Würfel und merke dir die Summe. Wirf dann einen Würfel allein. Kannst du die Summe ohne Rest durch seine
    Augenzahl teilen, bekommst du einen Punkt und streichst einen Kreis auf dem Blatt. Mit einer 1 klappt das immer.
end = Wer { $target } Punkte hat, gewinnt sofort.
example-1 = Annas 3 und 5 ergeben acht, und das ist durch 4 teilbar: ein Punkt. Beat hat neun, und das ist nicht durch 2 teilbar.
play-strokes = Ein Punkt für { $side }.
tip = Die beste Summe ist die 12: Nur durch 5 lässt sie sich nicht teilen.
    .more = Bei 7 und 11 hilft dir dagegen nur die Eins.
    .unit = Passende Augenzahlen, je Summe
