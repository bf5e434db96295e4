title = The Chase
reminder =
    Throw a 6 to set off clockwise round the rim of the star.
    The first to finish the course, back at their own tip, wins.
goal = { $laps ->
    [one] Be the first to run once round the star.
   *[other] Be the first to run { $laps } times round the star.
}
setup = Put your pawn on the outermost point of a tip. Spread out evenly; with seven or more players, some share a tip.
turn =
    Throw once. You need a 6 to set off: then throw again at once, and move that many points. From then on, throw and
    move on every turn, clockwise along the rim of the star. Several pawns may share a point; nothing is captured.
end = The first to complete the course and get back to their starting point wins. You do not need an exact throw.
example-1 = Anna throws a 6 and may set off. The 5 that follows takes her round the first corner.
say-moves = { $player } is at step { $gone }.
tip = Of two players, the first to throw a 6 wins { $first } races in 100.
param-laps = Laps of the star
