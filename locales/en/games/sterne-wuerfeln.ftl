title = Throwing Stars
reminder =
    Throw three dice { $throws } times. A die with one pip is a star,
    worth a stroke. Whoever has the most stars wins.
goal = Collect the most stars.
turn = Throw all three dice { $throws } times running. Each die that shows a one is a star, and earns you a stroke. The other dice do not count.
end = When everyone has had a turn, whoever has the most stars wins; tied players share the win.
example-1 = Anna throws one star, then none, and then two: three in all.
tip = In { $none } turns of 100, the sky stays without a single star.
    .more = Be proud of three or more: only { $three } turns in 100 bring so many.
    .unit = Stars in 100 turns
