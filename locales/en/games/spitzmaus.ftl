title = Shrew
reminder =
    Throw for the trump, up to { $tries } times.
    Fewest throws wins; most is the shrew.
goal = Hit the trump number in as few throws as you can.
setup = The first player throws once beforehand, to set the trump.
turn =
    Throw until you get the trump, but no more than { $tries } times. Write down how many throws you needed. If it never
    came, count one throw more.
end =
    When everyone has had a turn, the fewest throws win. Whoever has the most loses, and is the shrew. Tied players
    share their place; if all are level, there is no shrew.
row-needed = Throws
say-trump = The trump is { $n }.
example-1 = Anna's first throw makes 5 the trump. She then hits it in 2 throws. Beat needs 4, and is the shrew.
play-score = Throws for { $side }: { $points }.
