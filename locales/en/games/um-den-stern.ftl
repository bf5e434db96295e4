title = Round the Star
reminder =
    Only the pips round a middle pip count: a three earns
    2 points, a five 4. The highest total wins.
goal = Collect the most pips that circle a star.
turn =
    On your turn, throw the three dice once. A pip in the middle of a face is a star, and only the pips round it count:
    each three earns 2 points, and each five 4. The one stands alone, and two, four and six have no star; they earn nothing.
end = After { $rounds } rounds, the highest total wins; tied players share the win.
example-1 = First only Anna's three counts, and then only her five. In her last throw all the dice count, and she reaches 16.
