title = Ten-Spot
reminder =
    Bet, then one player throws for all.
    Under 10 the bank pays; from 10 up it collects.
goal = Bet against the bank on low throws, and gather the most counters.
setup = Everyone gets { $coins } counters. One player holds the bank.
turn =
    The others in turn stake at least one counter, but together no more than the bank has. If that leaves no room for you, you do not bet.
    Then one player throws the three dice for all: first the bank's left-hand neighbour, and then each in turn.

    If the sum is under 10, everyone gets their stake back and as much again from the bank. From 10 up, all stakes go to the bank.
    After { $throws } throws the bank passes to the left. Whoever has no counters left is out.
end = When all have held the bank, or only one player is left, the most counters win. A tie shares the win.
example-1 = Anna holds the bank. The first throw is under ten, so she pays Beat 10 and Chiara 3. The second is exactly ten, and she collects.
