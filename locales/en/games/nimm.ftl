title = Nim
reminder =
    Take turns to remove matches.
    The last match loses.
goal = Leave the last match to your opponent.
setup = Lay { $matches } matches on the table.
turn = Take turns to remove 1 to { $most } matches. You may not pass.
end = Whoever takes the last match loses.
variant-elf =
    .title = One heap
variant-haufen = Make three heaps of { $small }, { $middle } and { $large } matches. Take as many as you like, but from one heap only.
    .title = Three heaps
    .setup = Make three heaps of { $small }, { $middle } and { $large } matches.
    .turn = Take turns. Pick one heap, and remove as many of its matches as you like, but at least one.
variant-sonne = Lay out { $rays } matches as the rays of a sun. Take 1 to { $most } that lie side by side, with no gap.
    .title = Sun
    .setup = Lay out { $rays } matches in a ring, as the rays of a sun.
    .turn = Take turns to remove 1 to { $most } matches that lie side by side, with no gap. Gaps stay open. You may not pass.
variant-gitter =
    Lay out 16 matches in four rows of four. From one row or column, take any number that follow each other
    with no gap. Here, whoever takes the last match wins.
    .title = Grid
    .reminder =
        Take turns to remove matches from one row or column.
        The last match wins.
    .goal = Take the last match.
    .setup = Lay out 16 matches in four rows of four.
    .turn = Take turns. From one row or one column, remove one match or several that follow each other with no gap. Gaps stay open.
    .end = Whoever takes the last match wins.
example-1 = Anna knows the trick: she leaves 9 matches, then 5, and finally only 1. Whatever Beat does, the last one is his.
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
tip = Leave { $high } matches, then { $low }, then 1, and you always win.
    .more = Go first and take { $first }; after that, make your opponent's move and yours add up to { $step }.
    .unit = Matches after your turn
param-most = Most matches in a turn
param-small = First heap
param-middle = Second heap
param-large = Third heap
param-rays = Rays of the sun
