title = Va Banque
reminder =
    Five dice, and + − × ÷ once each.
    The highest result takes the pot.
goal = Use the four operations wisely, and win the most counters.
setup = Everyone takes { $rounds } counters. The player to the right of the starter banks first, and sits that round out.
turn =
    Pay a counter into the pot. The bank throws five dice for you, one by one. The first is your starting number. Use each further
    die at once: add, subtract, multiply or divide, each exactly once. You may divide only if it comes out even, except
    with the last die, where the remainder is dropped. The result may be negative.

    When all have played, the highest result takes the pot. A tie splits it, and what is left over stays. Then the bank moves to the left.
end = After { $rounds } rounds the most counters win; a tie shares the win.
example-1 = Chiara throws for Anna, who works out 4 + 3 = 7, times 6 is 42, divided by 1 is still 42. She must subtract the last 3: 39.
choice-sign = { $player } { $value ->
    [plus] adds
    [minus] subtracts
    [times] multiplies
   *[divide] divides
}.
say-result = That makes { $n }.
name-sign = Operation
name-plus = plus
name-minus = minus
name-times = times
name-divide = divided by
