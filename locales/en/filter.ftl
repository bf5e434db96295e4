## The names by which `--without` finds what no game lists among its equipment.

printed-board = { $count ->
    [one] { $count } board
   *[other] { $count } boards
}
printed-mat = { $count ->
    [one] { $count } mat
   *[other] { $count } mats
}
