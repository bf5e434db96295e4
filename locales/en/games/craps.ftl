title = Craps
reminder =
    7 and 11 win; 2, 3 and 12 lose. Any other sum must
    come up again before a 7. Most counters wins.
goal = Win the most counters, as the shooter and as the bank.
setup = Everyone takes { $coins } { $coins ->
        [one] counter
       *[other] counters
    }.
turn =
    You are the shooter, and play against the player on your right, who is the bank. Stake any amount that you can both
    pay, and throw two dice:
    - 7 or 11: you win the bet.
    - 2, 3 or 12: you lose it.
    - Any other sum becomes your "point", and you keep throwing: you win if the point comes up first, and lose if a 7
      does.

    If you win, the bank pays you as much as you staked, and you bet again. If you lose, the bank takes your stake and
    your turn ends. It also ends if either of you has no counters. You then become the bank, and the next player shoots.
end = When everyone has been the shooter, whoever has the most counters wins; tied players share the win.
example-1 =
    Anna stakes 5 counters. Her point is 8, and it comes up again before a seven: Beat pays. She loses her next stake at
    once, with a 3.
say-point = The point is { $n }.
tip = The best points to have are 6 and 8.
    .more = Even with those you win only { $best } bets in 100.
    .unit = Wins in 100 bets, by point
