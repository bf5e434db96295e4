title = Ten-Spot
reminder =
    Bet, then one player throws for all. Under 10 the bank pays;
    on 10 or more it collects. Most counters wins.
goal = Bet against the bank on low throws, and gather the most counters.
setup = Everyone takes { $coins } counters. The first player holds the bank.
turn =
    Before each throw, the others in turn stake at least one counter. Together they may not stake more than the bank has; if that
    limit is already reached, you do not bet this time. Then one player throws the three dice for all: first the player
    on the bank's left, and then each player in turn, the bank included.

    If the sum is under 10, everyone gets their stake back and as much again from the bank. On 10 or more, all stakes go
    to the bank. After { $throws } throws, or if it is broke, the bank passes to the left. Whoever has no counters left
    is out.
end =
    When everyone has held the bank, or only one player is left, whoever has the most counters wins. Tied players share
    the win.
example-1 = Anna holds the bank. The first throw is under ten, so she pays Beat 10 and Chiara 3. The second is exactly ten, and she collects.
example-2 = Anna holds the bank. On eight she pays Beat, and on exactly ten she collects.
tip = Stake just one counter, since the bank wins 5 throws in 8.
    .more = Your time to earn comes when you hold the bank.
    .unit = Wins in 8 throws
param-throws = Throws until the bank passes
