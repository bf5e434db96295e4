## The heads of an evening's own pages.

night-programme = Spielabend
    .reminder =
        Spielt die Runden in dieser Reihenfolge.
        Lest vor jedem Spiel die Regelkarte vor.
night-seating = Sitzplan
    .reminder =
        Sucht euren Tisch und setzt euch in dieser Reihenfolge.
        Wer oben steht, beginnt.
night-teams = Teams (in Klammern) sitzen, wie es das Spiel verlangt.
night-directory = Wer sitzt wo?
    .reminder =
        Such deinen Namen. Dahinter steht dein Tisch in jeder Runde.
night-standings = Rangliste
    .reminder =
        Tragt nach jeder Runde die Punkte für euren Platz ein.
        Wer den Platz teilt, teilt die Punkte; im Team nicht.

## Words on those pages.

night-bring = Mitbringen
night-round = Runde
night-table = Tisch
night-plays = Partien
night-luck = Glück
night-skill = Können
night-place = Platz
night-points = Punkte
night-total = Summe
night-name = Name
night-rank = Rang
night-starter = Beginnt
night-bye = Spielfrei
night-absent = Nicht dabei
night-result = Ergebnis
night-won = Gewonnen
night-lost = Verloren
night-wins = Siege
night-seconds = Zweite Plätze
night-shared = Geteilte Plätze
night-only-winner = Nur ein Gewinner
night-only-loser = Nur ein Verlierer
night-others = alle anderen
night-tie = Gleichstand
night-ranking = Mehrere Partien einer Runde geben ein Ergebnis.
night-round-number = Runde { $number }
night-round-numbers = Runden { $numbers }
night-table-number = Tisch { $number }
item-scissors = { $count ->
    [one] { $count } Schere
   *[other] { $count } Scheren
}

## Who starts, what a table writes down, and who ranks first. `$plays` is the games of a round.

night-start-by-seating =
    Wer im Sitzplan oben steht, beginnt, auch wenn die Regel es anders bestimmt. Jede weitere Partie
    beginnt die nächste Person oder das nächste Team.
    .title = Wer beginnt
night-start-by-programme =
    Das Programm sagt, wer beginnt, auch wenn die Regel es anders bestimmt. Jede weitere Partie
    beginnt die nächste Person oder das nächste Team.
    .title = Wer beginnt
night-start-side = Wer beginnt, nimmt die Seite, die zuerst zieht.
night-result-highest = { $plays ->
    [one] Tragt Summe und Platz ein.
   *[other] Zählt die Summen der { $plays } Partien zusammen.
} Die höchste Summe ist vorn.
night-result-lowest = { $plays ->
    [one] Tragt Summe und Platz ein.
   *[other] Zählt die Summen der { $plays } Partien zusammen.
} Die niedrigste Summe ist vorn.
night-result-wins = { $plays ->
    [one] Wer gewinnt, ist vorn und trägt 1 ein, alle anderen 0.
   *[other] Zählt, wer wie viele der { $plays } Partien gewinnt. Vorn ist, wer am meisten gewinnt.
}
night-result-losses = { $plays ->
    [one] Wer verliert, ist hinten und trägt 1 ein, alle anderen 0.
   *[other] Zählt, wer wie viele der { $plays } Partien verliert. Vorn ist, wer am wenigsten verliert.
}
night-result-places = { $plays ->
    [one] Tragt die Plätze ein: 1 für den Sieg, bei Gleichstand denselben Platz.
   *[other] Zählt die Plätze der { $plays } Partien zusammen. Die niedrigste Summe bekommt Platz 1.
}
night-result-nothing = Diese Runde zählt nicht für die Rangliste.
night-tie-on-paper =
    Vorn liegt, wer mehr Siege hat, dann mehr zweite Plätze; geteilte zählen mit. Sonst wird der
    Rang geteilt.
night-tie-in-file =
    Vorn liegt, wer mehr Siege hat, dann mehr zweite Plätze; geteilte zählen mit. Dann vergleicht
    der Computer die Ergebnisse. Sonst wird der Rang geteilt.

## For the terminal.

night-summary = { $people ->
    [one] { $people } Person
   *[other] { $people } Personen
}, etwa { $minutes } Minuten
night-to-bring = Mitbringen: { $things }.
night-repeats = { $count ->
    [0] Niemand sitzt zweimal mit derselben Person am Tisch.
    [one] In einem Fall sitzen zwei Personen erneut am selben Tisch.
   *[other] In { $count } Fällen sitzen zwei Personen erneut am selben Tisch.
}
list-id = id
list-title = Titel
list-players = Personen
list-minutes = Min.
list-age = Alter
list-skill = Können
list-needs = Material
list-stakes = Einsatz
list-pad = { $title } (Spielblock)
list-count = { $count ->
    [0] Kein Spiel passt. Lass einen Filter weg.
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
new-next = Bearbeite die Datei des Spiels und probiere es aus:
