title = Va banque
reminder =
    Fünf Würfel, je einmal + − × ÷.
    Das höchste Ergebnis gewinnt den Topf.
goal = Setze die vier Rechenarten klug ein und gewinne die meisten Marken.
setup = Jeder bekommt { $rounds } Marken. Wer rechts vom Startspieler sitzt, hält zuerst die Bank und spielt in dieser Runde nicht mit.
turn =
    Zahle eine Marke in den Topf. Die Bank wirft für dich fünf Würfel, einen nach dem anderen. Der erste ist deine Startzahl. Jeden weiteren
    verrechnest du sofort: plus, minus, mal oder geteilt, jede Rechenart genau einmal. Teilen darfst du nur, wenn es aufgeht, außer
    beim letzten Würfel: Dort fällt der Rest weg. Das Ergebnis darf negativ sein.

    Waren alle dran, nimmt das höchste Ergebnis den Topf. Bei Gleichstand wird geteilt, ein Rest bleibt liegen. Dann wandert die Bank nach links.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Chiara würfelt für Anna. Diese rechnet 4 + 3 = 7, mal 6 sind 42, geteilt durch 1 bleibt 42. Die letzte 3 muss sie abziehen: 39.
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
