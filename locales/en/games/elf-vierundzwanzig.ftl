title = 11 – 24
reminder =
    The gap below 11 or above 24 is your trump.
    Then throw it as often as you can.
goal = Earn a high trump, and then throw it as often as you can.
turn =
    In the first round you have up to { $throws } throws with five dice. What you keep stays; you may stop at any time.
    Your trump is the gap between your sum and 11 or 24, whichever is nearer. Below 11 and above 24 it is positive, and in between
    it is negative. With exactly 11 or 24 you are out.

    In the second round, throw all five, set each trump aside and throw the rest, until a throw brings none. If all
    five are set aside, go on with all of them. Each hit scores your trump, plus or minus. If you threw only once in the first
    round, everything counts double.
end = Of those still in, the most points win; a tie shares the win. If all are out, nobody wins.
example-1 = Anna stops at once: her trump 1 counts double. Beat takes two throws for the trump 2, hits it twice and wins.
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
