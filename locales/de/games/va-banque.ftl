title = Va banque
reminder =
    Verrechne fünf Würfel, je einmal mit + − × ÷. Das höchste Ergebnis
    nimmt den Topf. Die meisten Marken gewinnen.
goal = Setze die vier Rechenarten klug ein und gewinne die meisten Marken.
setup = Jeder bekommt { $rounds } Marken. Wer rechts vom Startspieler sitzt, hält zuerst die Bank und spielt in dieser Runde nicht mit.
turn =
    Zahle eine Marke in den Topf. Die Bank wirft für dich fünf Würfel, einen nach dem anderen. Der erste ist deine
    Startzahl. Jeden weiteren verrechnest du sofort: plus, minus, mal oder geteilt, jede Rechenart genau einmal. Teilen
    darfst du nur, wenn es aufgeht, außer beim letzten Würfel: Dort fällt der Rest weg. Das Ergebnis darf negativ sein.

    Waren alle am Zug, nimmt den Topf, wer das höchste Ergebnis hat. Bei Gleichstand teilt ihr ihn; übrige Marken
    bleiben liegen. Dann wandert die Bank nach links.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Chiara würfelt für Anna. Anna rechnet 4 + 3 = 7, mal 6 sind 42, geteilt durch 1 bleibt 42. Die letzte 3 muss sie abziehen: 39.
example-3 = Anna teilt durch die kleine 2, zählt die 5 dazu und multipliziert mit der 6. Für die 3 bleibt nur noch minus.
choice-sign = { $player } { $value ->
    [plus] addiert
    [minus] subtrahiert
    [times] multipliziert
   *[divide] dividiert
}.
say-result = Das ergibt { $n }.
name-sign = Rechenart
name-plus = plus
name-minus = minus
name-times = mal
name-divide = geteilt durch
tip = Rechne bei 1 bis 3 geteilt oder minus, bei 4 bis 6 erst plus, dann mal.
    .more = So kommst du im Mittel auf { $by_rule }; wer planlos rechnet, nur auf { $by_chance }.
    .unit = Nimm das erste erlaubte Zeichen
