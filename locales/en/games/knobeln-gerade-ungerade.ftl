title = Odds or Evens
reminder =
    0 to 3 matches in a fist: odd or even? A right guess
    earns a point. Whoever has more points wins.
goal = See through your opponent more often than they see through you.
turn =
    Under the table, hide 0 to 3 matches in your fist, and then hold it out. Your opponent guesses whether the number of
    matches is odd or even; 0 is even. Open your fist. A right guess earns a point. Then swap roles.
end = When you have each guessed { $guesses } times, whoever has more points wins; tied players share the win.
example-1 = Anna's fist is empty, and Beat says even: a stroke for him. Then Anna says even, but Beat holds 3 matches.
example-2 = Beat says even (0 or 2), later odd (1 or 3), and is right both times. Anna is wrong: 0 is even.
choice-fist = { $player } hides { $value }.
choice-even = { $value ->
    [true] { $player } says even.
   *[false] { $player } says odd.
}
tip = If your opponent sees through you, secretly let a die choose for you.
    .more = In the long run, even the cleverest opponent is then right only half the time.
    .unit = Matches to hide, by your throw
param-guesses = Guesses for each player
