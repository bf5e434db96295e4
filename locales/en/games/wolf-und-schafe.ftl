title = Wolf and Sheep
reminder =
    Sheep move diagonally forwards, the wolf backwards too.
    It wins by breaking through; they win by trapping it.
goal = The wolf wants to get past the sheep. The sheep want to shut it in.
setup =
    Play on the dark squares. Four men of one colour are the sheep, and fill a back row. One of the other colour is the
    wolf; it starts on any square of the opposite row, and moves first.
turn =
    Move a man diagonally to a free neighbouring square. A sheep only goes forwards, the wolf backwards too. Nobody
    jumps, nobody captures, and nobody may pass.
end =
    The sheep win when it is the wolf's turn and it cannot move. The wolf wins when it reaches their back row, or when
    they have no move left. Then swap roles.
example-1 = Anna's wolf dodges to the edge. Beat's sheep follows, and the wolf is trapped.
item-man = { $count ->
    [1] { $count } man as the wolf
   *[other] { $count } others as sheep
}
tip = If the sheep make no mistake, they always win.
    .more = When both sides move at random, the wolf wins nine games in ten.
    .unit = Wins in 100 games
    .group-1 = flawless
    .group-2 = at random
