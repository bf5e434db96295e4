title = Blue Eyes, Grey Eyes
reminder =
    Throw three dice three times. Only { $even ->
        [false] odd
       *[true] even
    } numbers score.
    The highest total wins.
goal = Collect the most pips of the right kind in three throws.
turn =
    Throw all three dice three times running. In each throw, add up the "blue eyes": each 2, 4 or 6 scores its pips. The
    other dice earn nothing.
end = When everyone has had a turn, the highest total wins; tied players share the win.
variant-blau =
    .title = Blue eyes
variant-grau = This time, only the dice that show 1, 3 or 5 count.
    .title = Grey eyes
    .turn =
        Throw all three dice three times running. In each throw, add up the "grey eyes": each 1, 3 or 5 scores its pips.
        The other dice earn nothing.
example-1 = Anna's second throw is all odd and earns nothing. The other two give her 16.
tip = Blue eyes score a third more than grey ones, on average.
    .more = To give children a head start, let them count blue while you count grey.
    .unit = Points on average
