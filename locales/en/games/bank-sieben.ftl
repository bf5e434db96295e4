title = Bank Seven
reminder =
    Bet on heart, star or 7; the bank throws.
    A column pays back double, the 7 triple.
goal = Win the most counters by betting on the bank's throw.
setup = Everyone gets { $coins } counters. The mat has three fields: the 7, the heart column with 2, 4, 6, 9, 11, and the star column with 3, 5, 8, 10, 12.
turn =
    One player holds the bank. The others in turn stake at least one counter on one field each. A field takes only as much
    as the bank can pay from its own counters; if you find no room, you sit the throw out.

    The bank then throws both dice. If the sum is in your column, you get back double your stake;
    if you bet on the 7 and it falls, triple. All other stakes go to the bank. After { $throws } throws the bank passes to the left.
    Whoever has no counters left is out.
end = When all have held the bank, or only one player is left, the most counters win. A tie shares the win.
example-1 = Anna holds the bank and throws 4 and 5. The sum is in the heart column: Beat gains 4 counters, and Chiara loses her 2.
choice-field = { $player } bets on { $value ->
    [heart] the heart column
    [star] the star column
   *[seven] the 7
}.
name-field = Field
name-heart = heart
name-star = star
name-seven = seven
tip = Bet on the heart or the star rather than on the 7.
    .more = In the long run you lose one counter in six there, but one in two on the 7.
    .unit = Counters back, for 100 staked
