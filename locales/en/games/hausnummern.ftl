title = House Numbers
reminder =
    { $blind ->
        [true] Three throws. Before each, pick hundreds, tens or ones.
       *[false] Three throws. After each, pick hundreds, tens or ones.
    }
    { $high ->
        [true] The highest number wins.
       *[false] The lowest number wins.
    }
goal = Build the highest house number from three throws.
turn =
    Throw the die three times. After each throw, write the number straight into a free place in your three-digit number:
    the hundreds, the tens or the ones. Once written, a digit cannot be moved. Then it is the next player's turn.
end = When everyone has had a turn, the highest number wins; 666 is the best possible. Tied players share the win.
variant-hoch =
    .title = High
variant-niedrig = The lowest number wins. The best is 111.
    .title = Low
    .goal = Build the lowest house number from three throws.
    .end = When everyone has had a turn, the lowest number wins; 111 is the best possible. Tied players share the win.
variant-blind = Name the place while the die is still under the cup. The highest number wins.
    .title = Blind
    .turn =
        Throw the die three times, and leave it under the cup each time. Name a free place in your three-digit number:
        the hundreds, the tens or the ones. Only then lift the cup, and write the pips in that place. After three
        throws, it is the next player's turn.
row-number = House number
choice-digit = { $player } picks the { $value ->
        [100] hundreds
        [10] tens
       *[1] ones
    }.
example-1 = Anna puts her 4 in the middle, and still has the first place for her 6: that makes 641. Beat puts his 5 first straight away, and gets only 562.
name-digit = Place
name-free = Free places
tip = On the first throw, put only a 5 or a 6 in the hundreds.
    .more = With 3 and 4 in the tens, and 1 and 2 in the ones, your number is highest on average.
    .unit = The best place for the first throw
