title = Cloverleaf
reminder =
    3 to 6: two counters for you.
    2 or 12: one for each of the others.
goal = Take more counters from the pot than either of your two opponents.
setup = Put 11 counters in the pot.
turn =
    On your turn, throw both dice once. With a sum of 3 to 6, take two counters. With 2 or 12,
    the other two take one each. On 7 to 11 nothing happens.
end =
    When one counter is left in the pot, count up. If two share the lead, they throw for that counter until one has the higher sum.
    The most counters win. The fewest lose; there may be two losers.
example-1 = Beat's double six helps only the others. In the end Anna has the most counters and Beat the fewest.
