title = Street Craps
reminder =
    7 and 11 win; 2, 3 and 12 lose. Any other sum must
    come up again before a 7. Most counters wins.
goal = This game comes from the American South. Shoot against the whole table, and win the most counters.
setup = Everyone takes { $coins } counters.
turn =
    Stake one counter against each of the other players, who each match it. If you have too few, start on your left and
    stop when you run out. Throw two dice:
    - 7 or 11: you win the bet.
    - 2, 3 or 12: you lose it.
    - Any other sum becomes your "point", and you keep throwing: you win if the point comes up first, and lose if a 7
      does.

    If you win, take all the stakes, and either bet again or pass the dice on. If you lose, each opponent takes their
    counter and yours, and the next player shoots. Whoever has no counters left is out.
end =
    After { $rounds } rounds, or when only one player is left, whoever has the most counters wins; tied players share
    the win.
example-1 =
    With an 11, Anna wins a counter from everyone, and passes the dice on. Beat's point is 5, but the 7 comes up first:
    he pays both.
say-point = The point is { $n }.
choice-shoot = { $value ->
    [true] { $player } bets again.
   *[false] { $player } passes the dice on.
}
name-shoot = Bet again
tip = In the long run, passing the dice on after a win saves you counters.
    .more = The odds are slightly against the shooter, who wins { $shooter } bets in 100.
    .unit = Of 100 bets by the shooter
row-held = Counters after the round
play-note = { "" }
