title = Doubles Extra
reminder =
    The opener sets the throws: { $tries } at most.
    31 to 65, then doubles, and on top 21: the King.
goal = Beat the opener without throwing more often.
turn =
    The opener throws both dice up to { $tries } times, and may stop after any throw. The others in turn may throw no more often
    than the opener did. You always throw both dice, and only your last throw counts.
rule-values = The higher die gives the tens and the other the units: 31, 32, 41 and so on up to 65. Above these come the doubles from 1 to 6, and at the very top 21, the King.
    .title = Values
end = When all have played, the best throw wins and the worst loses. In a tie the earlier player is ahead.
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
