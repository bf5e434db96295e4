title = 11 – 24
reminder =
    Throw under 11 or over 24: the gap is your trump number.
    Then throw it as often as you can. Most points wins.
goal = Earn a high trump number, and then throw it as often as you can.
turn =
    In the first round, throw five dice up to { $throws } times. Dice that you keep cannot be thrown again, and you may
    stop at any time. Your trump number is the gap between your sum and 11 or 24, whichever is nearer. Below 11 or above
    24, it will earn you points; in between, it will cost you points. With exactly 11 or 24 you are out.

    In the second round, throw all five again. Each die that shows your trump number is a hit: set it aside and throw
    the rest, until a throw has no hit. If all five are hits, pick them up and carry on. Each hit earns or costs you its
    pips. If you threw only once in the first round, everything counts double.
end = Of those still in, whoever has the most points wins; tied players share the win. If everyone is out, nobody wins.
example-1 =
    Anna stops at once: her trump number, 1, counts double. Beat takes two throws to get a trump number of 2, hits it
    twice and wins.
example-4 = Anna makes 28, so her trump number is 4. In the second round she hits it three times, for 12 points.
row-trumps = Trump
row-factors = Factor
hint-factors = double after only one throw
row-hits = Hits
row-points = Points
play-note = { "" }
say-trump = The trump is { $n }{ $factor ->
    [2] , and it counts double
   *[other] { "" }
}.
hint-trumps = minus for 12 to 23
tip = Make up your mind early: keep only 5s and 6s, or only 1s and 2s.
    .more = That takes you below 11 or above 24 in { $plus } games out of 100.
    .unit = Your sum in 100 games
