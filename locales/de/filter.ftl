## The names by which `--without` finds what no game lists among its equipment.

printed-board = { $count ->
    [one] { $count } Spielbrett
   *[other] { $count } Spielbretter
}
printed-mat = { $count ->
    [one] { $count } Spielplan
   *[other] { $count } Spielpläne
}
