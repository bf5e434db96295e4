title = Shrew
reminder =
    Throw for the trump number, up to { $tries } times. Whoever needs
    the fewest throws wins; whoever needs most is the shrew.
goal = Hit the trump number in as few throws as you can.
setup = The first player throws once beforehand, to set the trump number.
turn =
    Throw until you get the trump number, but no more than { $tries } times. Write down how many throws you needed. If
    it never came up, write down one more than the limit.
end =
    When everyone has had a turn, whoever has the fewest throws wins. Whoever has the most loses, and is the shrew. Tied
    players share their place; if all are level, there is no shrew.
row-needed = Throws
say-trump = The trump is { $n }.
example-1 = Anna's first throw makes 5 the trump number. She then hits it in 2 throws. Beat needs 4, and is the shrew.
play-score = Throws for { $side }: { $points }.
tip = In { $never } turns out of 100, { $tries } throws are not enough to hit the trump number.
    .more = When it does come, the very first throw is the likeliest.
    .unit = Throws written down in 100 turns
param-tries = Most throws
