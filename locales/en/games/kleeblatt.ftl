title = Cloverleaf
reminder =
    Sum 3 to 6: take two counters. 2 or 12: the others take one each.
    When the pot is down to one, most counters wins.
goal = Take more counters from the pot than either of your two opponents.
setup = Put 11 counters in the pot.
turn =
    On your turn, throw both dice once. The sum decides:
    - 3 to 6: take two counters from the pot.
    - 2 or 12: the other two take one each.
    - 7 to 11: nothing happens.
end =
    When one counter is left in the pot, count your counters. If two share the lead, they throw for the last counter
    until one has the higher sum. Whoever has the most counters wins. Whoever has the fewest loses; there may be two
    losers.
example-1 = Beat's double six helps only the others. In the end Anna has the most counters and Beat the fewest.
example-3 = Beat's double six helps only the others. In the end Anna has the most counters and Beat the fewest.
tip = Take turns to start, since whoever starts wins most often.
    .unit = Wins in 100 games
