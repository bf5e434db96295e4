title = Cow's Tail
reminder =
    Throw once, and clear the row with that many counters.
    The first to clear every row wins.
goal = Be the first to clear your cow's tail.
setup =
    Lay 21 counters in a triangle in front of you. This is your cow's tail: six rows of 1, 2, 3, 4, 5 and 6 counters.
turn =
    Throw once, and pick up the row that has as many counters as the die has pips. If that row is empty already, bad
    luck. Either way, it is then the next player's turn.
end = Whoever clears their last row wins at once, and takes all the counters still laid out in front of the others.
example-1 = Anna clears the row of 4 counters. Her second 4 is no use to her. Beat clears rows 2 and 6.
play-strike = { $side } clears row { $fields }.
tip = On average, your last hit takes longer than the first four together.
    .more = Expect about { $last } throws, which gives the others time to catch up.
    .unit = Average throws for each hit
