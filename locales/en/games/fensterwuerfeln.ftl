title = Prison Windows
reminder =
    Three throws. In each, a single two scores 1, a pair 4
    and a triple 9. The first to { $target } wins.
goal = Be the first to score { $target } points with twos, the prison windows.
turn =
    Throw all three dice three times, and score each throw by itself. Only twos count:
    - [2] scores 1 point.
    - [2][2] scores 4 points.
    - [2][2][2] scores 9 points.

    Cross off a circle on the sheet for each point.
end = Whoever has { $target } points or more wins at once.
example-1 = Anna throws one window, then none, then two: 5 points in all. Beat gets three at once, for 9.
play-strokes =
    { $points ->
        [1] One point
       *[other] { $points } points
    } for { $side }.
tip = With four players, three windows at once turn up in about half of all games.
    .more = Yet only one throw in { $one_in } shows them.
