title = Prison Windows
reminder =
    Three throws. In each, a single two scores 1, a pair 4
    and a triple 9. The first to { $target } wins.
goal = Be the first to score { $target } points with twos, the prison windows.
turn =
    Throw all three dice three times, and score each throw by itself. A single two scores 1 point. A pair of twos in one
    throw scores 4, and three score 9. Other numbers do not count. Cross off a circle on the sheet for each point.
end = Whoever has { $target } points or more wins at once.
example-1 = Anna throws one window, then none, then two: 5 points in all. Beat gets three at once, for 9.
play-strokes =
    { $points ->
        [1] One point
       *[other] { $points } points
    } for { $side }.
