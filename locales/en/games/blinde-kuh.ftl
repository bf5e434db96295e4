title = Blind Man's Buff
reminder =
    One throws in secret, the other guesses:
    over or under 7? A right guess earns a stroke.
goal = Guess what is under the cup more often than your opponent does.
turn =
    On your turn, look away. Your opponent throws both dice and covers them. Guess whether the sum is over or under 7.
    If you are right, you get a stroke. On exactly 7, the dice are thrown again and you guess again. Then swap roles.
end = After { $rounds } turns each, the most strokes win; a tie shares the win.
example-1 = Anna guesses right. Beat's first try falls on a seven and does not count; his second is wrong.
choice-over = { $player } guesses { $value ->
    [true] over 7
   *[false] under 7
}.
