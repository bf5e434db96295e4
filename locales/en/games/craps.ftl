title = Craps
reminder =
    7 and 11 win; 2, 3 and 12 lose.
    Any other sum must come again before a 7.
goal = Win the most counters, as the shooter and as the bank.
setup = Everyone takes { $coins } { $coins ->
        [one] counter
       *[other] counters
    }.
turn =
    You play against the neighbour on your right, the bank. Stake any amount that you can both pay, and throw two dice.
    A sum of 7 or 11 wins at once, and 2, 3 or 12 loses. Any other sum becomes your point: throw on
    until it comes again and you win, or until a 7 falls and you lose.

    If you win, the bank pays you as much as you staked, and you stake afresh. If you lose, it takes your stake. Then
    you become the bank, and the next player shoots. The same happens if either of you has no counters.
end = When everyone has been the shooter, the most counters win; a tie shares the win.
example-1 = Anna stakes 5 counters. Her point is 8, and it comes again before a seven: Beat pays. She loses her next stake at once, with a 3.
say-point = The point is { $n }.
