title = Doubles Extra
reminder =
    The first player sets the number of throws: { $tries } at most. The best
    throw wins: 31 to 65, then doubles, then 21, the King.
goal = Make the best throw, in no more tries than the first player took.
turn =
    The first player throws both dice up to { $tries } times, and may stop after any throw. The others follow in turn,
    with no more throws than the first player took. You always throw both dice, and only your last throw counts.
rule-values = The higher die gives the tens and the other the units: 31, 32, 41 and so on up to 65. Above these come the doubles from 1 to 6, and at the very top 21, the King.
    .title = Values
end =
    When everyone has had a turn, the best throw wins and the worst loses. In a tie, whoever threw first ranks higher,
    even for last place.
example-1 = Anna opens with 65 in two throws. Beat falls short with 62 and loses. Chiara wins with a double.
row-used = Throws
say-result = { $player } makes { $n } in { $throws ->
    [one] one throw
   *[other] { $throws } throws
}.
play-note = { "" }
row-result = Value
name-rank = Rank of the throw
name-worst = Lowest rank so far
tip = If you open a game for two, stop on a first throw of { $stop } or better.
    .more = Then your opponent has only one throw too.
    .unit = Wins in 100 games for two
param-tries = Most throws
