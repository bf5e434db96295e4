title = All or Nothing
reminder =
    Throw as often as you like. A 5 is 50; a 1 wipes
    out the turn. The first past { $target } wins.
goal = Stop in time, and be the first to score more than { $target } points.
turn =
    Throw as often as you like, and add up: a 5 scores 50 points; 2, 3, 4 and 6 score their pips. When you stop, write
    the points down, and they are safe.

    If you throw a 1, your turn ends and all its points are lost. A turn scores at most { $target } points; if you get
    that many, you stop.
end = Whoever has written down more than { $target } points in all wins at once.
say-nothing = { $player } loses all the points of this turn.
example-1 = Anna throws 4, 5 and 6, stops, and writes down 60 points. Beat wants more after his 5, throws a 1, and gets nothing.
