title = Round the Star
reminder =
    Only the pips round a middle pip count: a three earns
    2 points, a five 4. The highest total wins.
goal = Collect the most pips that circle a star.
turn =
    On your turn, throw the three dice once. A pip in the middle of a face is a star, and only the pips round it count:
    - [3] earns 2 points.
    - [5] earns 4 points.
    - [1] [2] [4] [6] earn nothing.
end = After { $rounds } rounds, the highest total wins; tied players share the win.
example-1 = First only Anna's three counts, and then only her five. In her last throw all the dice count, and she reaches 16.
example-2 = Only Anna's three counts. Beat has a three and a five: 6 points.
tip = Surprisingly, a throw earns 4 points more often than 2.
    .more = That is because there are two ways to earn 4: one five, or two threes.
    .unit = Throws in 100 that earn these points
