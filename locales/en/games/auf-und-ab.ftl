title = Ups and Downs
reminder =
    Seven throws: + + − + − + −. Go below zero
    and you are out. The highest total wins.
goal = Have the highest total after seven throws, without ever going below zero.
turn =
    Throw seven times in a row, and keep a running total. Add the first two throws. After that, go down and up in turn:
    subtract the third, fifth and seventh throws, and add the fourth and sixth.

    If your total falls below zero, you are out at once. Exactly zero is allowed.
end = When everyone has had a turn, the highest total wins. Tied players share the win. If everyone is out, nobody wins.
example-1 = Anna starts with 1 and 3, and then has to subtract 6: she is out. Beat stays above zero and wins with 8.
tip = About one player in four drops below zero.
    .more = Do not cheer too soon: { $last } in 100 go out on the very last throw.
    .unit = Players in 100 who go out, by throw
