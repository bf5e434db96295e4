## For the terminal: byes, and what `reseat` has changed.

reseat-bye = Spielfrei
reseat-new = neu
reseat-gone = weg
reseat-leave = { $count ->
    [one] { $names } geht
   *[other] { $names } gehen
} vor Runde { $round }.
reseat-join = { $count ->
    [one] { $names } spielt
   *[other] { $names } spielen
} ab Runde { $round } mit.
reseat-by-standings = In Runde { $round } sitzen alle nach der Rangliste.
reseat-unchanged = Nichts ändert sich.
reseat-closed = { $count ->
    [one] Tisch { $tables } wird
   *[other] Die Tische { $tables } werden
} nicht mehr gebraucht.
reseat-reprint = { $count ->
    [0] Den Sitzplan neu drucken:
    [one] Tisch { $tables } neu drucken:
   *[other] Die Tische { $tables } neu drucken:
}
reseat-dry-run = Das war ein Probelauf: { $file } ist unverändert.
