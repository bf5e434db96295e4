title = Die Wolkenkratzer von Dubai
reminder =
    Alle werfen und stapeln zugleich. Der erste Turm, der stehen bleibt,
    bringt einen Strich. Wer zuerst { $target } Striche hat, gewinnt.
goal = Hier wächst eine ganze Skyline aus Würfeln. Baue schneller als die anderen einen Turm, der stehen bleibt.
setup = Jeder nimmt fünf Würfel einer Farbe.
turn =
    Alle werfen gleichzeitig ihre Würfel und stapeln sie, so schnell es geht. Die Reihenfolge ist frei, doch die
    geworfene Zahl muss oben bleiben. Wer fertig ist, zählt laut bis zehn. Der erste Turm, der so lange stehen bleibt,
    bringt seinem Erbauer einen Strich.

    Fällt dein Turm, darfst du in dieser Runde nicht neu bauen. Fallen alle, gibt es keinen Strich.
end = Wer zuerst { $target } Striche hat, gewinnt.
example-1 = Beat ist als Erster fertig, doch sein Turm kippt. Chiaras Turm steht und bringt ihr den Strich.
item-tower-die = { $count } Würfel einer Farbe (am besten unebene)
lot-quickest = { $value } ist fertig.
attempt-stack = { $success ->
    [true] Der Turm von { $player } hält.
   *[false] Der Turm von { $player } stürzt ein.
}
