title = Mille Miglia
reminder =
    Throw a 6, later a 1. Then each pip is 10 km, and two fives
    are 250 km. The first to { $distance } km wins.
goal = Be the first to drive { $distance } km.
turn =
    On your turn, throw the three dice once. First you need a 6 for your place on the grid, and then, on a later turn, a
    1 to start. One die with that number is enough.

    From the turn after that, you drive: each pip is 10 km. Two fives together are 250 km, and the third die adds its
    usual distance, even if it is a five too.
end = Whoever reaches { $distance } km or more wins at once.
example-1 = A 6 and then a 1 get Anna started. She drives 60 km, and then 270 with a double five and a two.
row-grid = Grid
row-start = Start
say-grid = { $player } has a place on the grid.
say-start = { $player } starts.
play-note = { "" }
tip = After { $late } rounds, { $stalled } cars in 100 have still not started.
    .more = So if your engine will not fire, it is not your fault.
    .unit = Cars in 100 not yet started, by round
param-distance = Distance in km
