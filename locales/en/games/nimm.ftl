title = Nim
reminder =
    Take turns to remove matches.
    The last match loses; in the grid it wins.
goal = Leave the last match to your opponent.
setup = Lay { $matches } matches on the table.
turn = Take turns to remove 1 to { $most } matches. You may not pass.
end = Whoever takes the last match loses.
variant-elf =
    .title = One heap
variant-haufen = Make three heaps of { $small }, { $middle } and { $large } matches. Take as many as you like, but from one heap only.
    .title = Three heaps
variant-sonne = Lay out { $rays } matches as the rays of a sun. Take 1 to { $most } that lie side by side, with no gap.
    .title = Sun
variant-gitter =
    Lay out 16 matches in four rows of four. From one row or column, take any number that follow each other
    with no gap. Here, whoever takes the last match wins.
    .title = Grid
example-1 = Anna knows the trick: she leaves 9 matches, then 5, and at last only 1. Whatever Beat does, the last one is his.
item-matches = matches
choice-heap = { $player } picks heap { $value }.
choice-first = { $player } starts at match { $value }.
choice-last = { $player } takes all up to match { $value }.
say-left = Left: { $n }.
name-left = Matches left
name-heap = Heap
name-heaps = Matches in each heap
name-first = First match
name-last = Last match
