## The names by which `--without` finds what no game lists among its equipment.

printed-board = { $count ->
    [one] { $count } tavoliere
   *[other] { $count } tavolieri
}
printed-mat = { $count ->
    [one] { $count } tappeto
   *[other] { $count } tappeti
}
