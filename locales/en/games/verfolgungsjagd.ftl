title = The Chase
reminder =
    A 6 sets you off along the rim of the star.
    Your own tip is the start and finish of the race.
goal = { $laps ->
    [one] Be the first to run once round the star.
   *[other] Be the first to run { $laps } times round the star.
}
setup = Put your pawn on the outermost point of a tip. Spread out evenly; seven or more players share tips.
turn =
    Throw once. You need a 6 to set off: then throw again at once, and move that throw. From then on, move by the pips
    on every turn, clockwise along the rim of the star. A point holds several pawns; nothing is captured.
end = You win if you are the first to finish the course at your starting point. The throw may be higher than you need.
example-1 = Anna throws a 6 and may set off. The 5 that follows takes her round the first corner.
say-moves = { $player } is at step { $gone }.
