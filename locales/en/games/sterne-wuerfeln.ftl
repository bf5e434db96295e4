title = Throwing Stars
reminder =
    Throw three dice { $throws } times. A die with one pip is a star,
    worth a stroke. Whoever has the most stars wins.
goal = Collect the most stars.
turn = Throw all three dice { $throws } times running. Each die that shows a one is a star, and earns you a stroke. The other dice do not count.
end = When everyone has had a turn, whoever has the most stars wins; tied players share the win.
example-1 = Anna throws one star, then none, and then two: three in all.
tip = With four players, three stars are usually enough to win.
    .more = Three stars win { $three } games in 100, and two stars only { $two }.
    .unit = Wins in 100 games for four
