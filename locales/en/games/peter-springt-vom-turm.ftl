title = Peter Jumps off the Tower
reminder =
    Hide two dice under the cup, and flick the third off its top.
    Multiply it by their sum. The { $high ->
        [false] lowest
       *[true] highest
    } result wins.
goal = Make Peter jump off the tower for the highest result.
turn =
    Shake two dice in the cup, turn it over and leave it standing: that is the tower. The third die is Peter. Set him on top,
    at the edge, and flick him off. Now lift the cup, and multiply the sum of the two dice by Peter's pips.
end = When everyone has had a turn, the highest result wins; tied players share the win.
variant-hoch =
    .title = High
variant-niedrig = The lowest result wins.
    .title = Low
    .goal = Make Peter jump off the tower for the lowest result.
    .end = When everyone has had a turn, the lowest result wins; tied players share the win.
example-1 = Anna has plenty under the cup, but Peter shows only 2, which makes 22. Beat's Peter shows 5, and he wins with 25.
row-result = Result
tip = One six from Peter scores as much as two sixes under the cup.
    .more = Either makes { $jump } points on average.
