title = Dandy Hundred
reminder =
    { $flip ->
        [true] Add the dice, but multiply a double; a seven turns into a double.
       *[false] Add the dice, but multiply a double.
    }
    The first to { $target } points wins.
goal = Be the first to reach { $target } points.
turn =
    Throw both dice once, and add their sum to your total. For a double, multiply the two numbers instead: two sixes
    score 36 points, and two ones only 1.
end = Whoever has { $target } points or more wins at once.
variant-standard =
    .title = Plain
variant-wenden =
    If the sum is 7, you may turn one die over to make a double: 3 and 4 then score 16 points. If you miss the chance,
    you score only the sum, and whoever spots it first gets the points for the double.
    .title = Turning over
    .turn =
        { turn }

        { variant-wenden }
say-flipped = { $player } turns a die over to { $n }.
example-1 =
    Anna's 3 and 4 score 7 points, and Beat's double three scores 9. With a double five, Anna then gets 25 in one throw.
tip = Let the youngest start, since going first is an advantage.
    .more = Of four players, the first wins { $first } games in 100, and the last only { $last }.
    .unit = Wins in 100 games of four
