title = Bank Seven
reminder =
    Bet on heart, star or 7; the bank throws. A column pays
    back double, the 7 triple. Most counters wins.
goal = Bet, and win the most counters.
setup =
    Everyone takes { $coins } counters. The mat has three fields: the 7, the heart column with 2, 4, 6, 9, 11, and the
    star column with 3, 5, 8, 10, 12.
turn =
    The first player holds the bank to begin with. The others in turn stake at least one counter on one field, provided
    that the bank can pay all the stakes there.

    The bank throws both dice. If a sum in your column comes up, you get back double your stake; on the 7, triple. The
    bank takes all other stakes. After { $throws } throws, the next player holds the bank. Whoever has no counters left
    is out.
end =
    When everyone has held the bank, or only one player is left, whoever has the most counters wins. Tied players share
    the win.
example-1 = The bank throws 9: heart. Beat gains 4 counters, and Chiara loses her 2.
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
    .more = In the long run they cost you one counter in six, and the 7 one in two.
    .unit = Counters back, for 100 staked
param-throws = Throws until the bank passes
