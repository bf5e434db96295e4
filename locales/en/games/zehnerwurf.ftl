title = Throw of Ten
reminder =
    Bet, then the bank throws. Under 10 it pays, over 10 it
    collects, and on 10 it throws again. Most counters wins.
setup = Everyone takes { $coins } counters. The first player holds the bank.
turn =
    In turn, the others each stake at least one counter. Together they may not stake more than the bank has; if that
    limit is already reached, you do not bet this time. Then the bank throws the three dice. A sum of exactly 10 does
    not count, and the bank throws again.

    Under 10, everyone gets their stake back and as much again from the bank. Over 10, all stakes go to the bank. After
    { $throws } throws that count, or if it is broke, the bank passes to the left. Whoever has no counters left is out.
example-1 = Anna holds the bank and throws ten, which does not count. Her next throw is lower, so she pays Beat 5 and Chiara 3.
tip = Keep your stakes low: the bank wins 4 in every 7 throws that count.
    .more = Ten looks like the middle, but more throws lie above it than below.
    .unit = Wins in 7 throws that count
