title = Little Mary
reminder =
    { $down ->
        [true] Six throws: aim for 6, then 5, and so on.
       *[false] Six throws: aim for 1, then 2, and so on.
    }
    { $flip ->
        [true] The underside counts too. The longest run of hits wins.
       *[false] A hit scores its pips. The highest total wins.
    }
goal = Score the most points by hitting the number whose turn it is.
turn =
    Throw six times in a row. On the first throw only a 1 counts, on the second only a 2, and so on up to 6. A hit
    scores its pips; any other throw scores nothing.
end =
    When everyone has had a turn, the highest total wins. A tie goes to the longest unbroken run of hits. If that is
    level too, the win is shared.
variant-aufwaerts =
    .title = Upwards
variant-abwaerts = On the first throw a 6 counts, on the second a 5, and so on down to 1.
    .title = Downwards
    .turn =
        Throw six times in a row. On the first throw only a 6 counts, on the second only a 5, and so on down to 1. A hit
        scores its pips; any other throw scores nothing.
variant-wenden =
    If the number you need is underneath, turn the die over for a hit. Here the longest run wins, and the total only
    breaks ties.
    .title = Turning over
    .goal = In six throws, hit the number you need as many times in a row as you can.
    .turn =
        Throw six times in a row. On the first throw you need a 1, on the second a 2, and so on up to 6. If the number
        you need is underneath, turn the die over: that is a hit too. A hit scores its pips; any other throw scores
        nothing.
    .end =
        When everyone has had a turn, the longest unbroken run of hits wins. A tie goes to the highest total. If that is
        level too, the win is shared.
say-flipped = { $player } turns the die over to { $n }.
example-1 = Anna hits the 2, the 3 and the 4, one after another. That is 9 points, and a run of three.
row-points = Total
tip = Take heart: { $blank } turns in 100 go by without a single hit.
    .more = Only one turn in { $one_in } hits all six.
