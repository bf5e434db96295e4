title = Blue Eyes, Grey Eyes
reminder =
    Throw three dice three times.
    Only { $even ->
        [false] odd
       *[true] even
    } dice score their pips.
goal = Collect the most pips of the right kind in three throws.
turn = Throw all three dice three times running. In each throw, add up the "blue eyes": the dice that show 2, 4 or 6. The others earn nothing.
end = When everyone has had a turn, the highest total wins; a tie shares the win.
variant-blau =
    .title = Blue eyes
variant-grau = Only the dice that show 1, 3 or 5 count instead.
    .title = Grey eyes
    .turn =
        Throw all three dice three times running. In each throw, add up the "grey eyes": the dice that show 1, 3 or 5. The
        others earn nothing.
example-1 = Anna's second throw is all odd and earns nothing. The other two give her 16.
