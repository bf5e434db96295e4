title = Multiply and Divide
reminder =
    { $high ->
        [false]
            Multiply the two lowest dice,
            divide by the third. The lowest result wins.
       *[true]
            Multiply the two highest dice,
            divide by the third. The highest result wins.
    }
goal = Work out the best result from a single throw.
turn = Everyone throws the three dice once. Multiply the two highest and divide by the third. Do not round: a remainder stays as a fraction.
end = The highest result wins; tied players share the win.
variant-hoch =
    .title = High
variant-niedrig = Multiply the two lowest dice and divide by the highest. The lowest result wins.
    .title = Low
    .goal = Work out the lowest result from a single throw.
    .turn =
        Everyone throws the three dice once. Multiply the two lowest and divide by the third. Do not round: a remainder
        stays as a fraction.
    .end = The lowest result wins; tied players share the win.
example-1 = Anna works out 5 × 3 ÷ 2, which is seven and a half. Beat works out 6 × 4 ÷ 3 and wins with eight.
tip = The best throw is 6-6-1, which makes { $best }.
    .more = A triple 6 makes only { $sixes }, since you must divide by the third die.
    .unit = Result
