title = Street Craps
reminder =
    7 and 11 win; 2, 3 and 12 lose.
    Any other sum must come again before a 7.
goal = Shoot against the whole table, and win the most counters.
setup = Everyone takes { $coins } counters.
turn =
    Stake one counter against each other player, from your left and as far as your counters go. Each covers it with one counter.
    Throw two dice. A sum of 7 or 11 wins at once, and 2, 3 or 12 loses. Any other sum becomes your point:
    throw on until it comes again and you win, or until a 7 falls and you lose.

    If you win, take all the stakes, and stake afresh or pass the dice on. If you lose, each opponent takes their
    counter and yours, and the next player shoots. Whoever has nothing left is out.
end = After { $rounds } rounds, or when only one player is left, the most counters win; a tie shares the win.
example-1 = With an 11, Anna wins a counter from everyone, and passes the dice on. Beat's point is 5, but the 7 falls first: he pays both.
say-point = The point is { $n }.
choice-shoot = { $value ->
    [true] { $player } stakes afresh.
   *[false] { $player } passes the dice on.
}
name-shoot = Stake afresh
