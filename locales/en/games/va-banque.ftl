title = Va Banque
reminder =
    Combine five dice, using + − × ÷ once each. The highest
    result takes the pot. Most counters wins.
goal = Use the four operations wisely, and win the most counters.
setup =
    Everyone takes { $rounds } counters. The player to the right of the first player holds the bank first, and sits that
    round out.
turn =
    Pay a counter into the pot. The bank throws five dice for you, one by one. The first is your starting number. Use
    each further die at once: add, subtract, multiply or divide, each exactly once. You may divide only if that leaves
    no remainder, except with the last die, where the remainder is dropped. The result may be negative.

    When everyone has had a turn, the highest result takes the pot. Tied players split it, and any remainder stays. Then
    the bank moves to the left.
end = After { $rounds } rounds, whoever has the most counters wins. Tied players share the win.
example-1 = Chiara throws for Anna, who works out 4 + 3 = 7, times 6 is 42, divided by 1 is still 42. She must subtract the last 3: 39.
example-3 = Anna divides by the low 2, adds the 5 and multiplies by the 6. That leaves only subtraction for the 3.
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
tip = With 1 to 3, divide or subtract; with 4 to 6, add first and multiply later.
    .more = That makes { $by_rule } on average; choosing at random makes only { $by_chance }.
    .unit = Take the first sign that is allowed
