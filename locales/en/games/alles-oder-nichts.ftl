title = All or Nothing
reminder =
    Throw as often as you like. A 5 scores 50; a 1 wipes out
    your turn. The first to pass { $target } points wins.
goal = Stop in time, and be the first to score more than { $target } points.
turn =
    Throw as often as you like, and add up your points: a 5 scores 50 points; 2, 3, 4 and 6 score their pips. When you
    stop, write the points down, and they are safe.

    If you throw a 1, your turn ends and all its points are lost. A turn scores at most { $target } points; if you get
    that many, you must stop.
end = The first to write down more than { $target } points in all wins at once.
say-nothing = { $player } loses all the points of this turn.
example-1 = Anna throws 4, 5 and 6, stops, and writes down 60 points. Beat wants more after his 5, throws a 1, and gets nothing.
example-3 =
    Anna stops after four throws and writes down 66 points. Beat goes on after his 5, throws a 1 and gets nothing.
tip = Keep throwing until your turn is worth { $stop } points.
    .more = From there on, another throw gains you nothing on average.
    .unit = Points on average
