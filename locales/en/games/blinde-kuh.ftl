title = Blind Man's Buff
reminder =
    Guess a hidden throw: over or under 7? A right guess
    earns a point. Whoever has more points wins.
goal = Guess what is under the cup more often than your opponent does.
turn =
    On your turn, look away. Your opponent throws both dice and covers them with the cup. Guess whether the sum is over
    or under 7. If you are right, you get a point. On exactly 7, the dice are thrown again and you guess again. Then
    swap roles.
end = After { $rounds } turns each, whoever has more points wins; tied players share the win.
example-1 = Anna guesses right. Beat's first try does not count, as the cup hides a seven; his second is wrong.
choice-over = { $player } guesses { $value ->
    [true] over 7
   *[false] under 7
}.
tip = Go with your hunch: over 7 is exactly as likely as under 7.
    .more = Of 36 possible throws, { $over } are over and { $under } are under.
    .unit = Of 36 possible throws
