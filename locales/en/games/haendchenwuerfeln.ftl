title = Little Hands
reminder =
    One throw a round. One five earns 5 points, two earn 25.
    The highest total wins.
goal = Throw as many fives as you can: each is a little hand with five fingers.
turn =
    On your turn, throw both dice once. One [5] earns 5 points, and the double [5][5] earns 25. Other faces earn
    nothing.
end = After { $rounds } rounds, the highest total wins; tied players share the win.
example-1 = Anna throws a hand twice. Beat overtakes her with a single double, worth 25.
tip = With two players, open with a double five and you win { $ahead } games in 100.
    .more = But it comes only once in { $one_in } throws.
