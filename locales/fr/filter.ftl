## The names by which `--without` finds what no game lists among its equipment.

printed-board = { $count ->
    [one] { $count } plateau
   *[other] { $count } plateaux
}
printed-mat = { $count ->
    [one] { $count } tapis
   *[other] { $count } tapis
}
