title = Odds or Evens
reminder =
    0 to 3 matches in a fist: odd or even?
    A right guess earns a stroke.
goal = See through your opponent more often than they see through you.
turn =
    Under the table, take 0 to 3 matches into your fist, and put it on the table. Your opponent guesses whether their number is odd or even;
    0 is even. Open your fist. A right guess earns a stroke. Then swap roles.
end = When each has guessed { $guesses } times, more strokes win; a tie shares the win.
example-1 = Anna's fist is empty, and Beat says even: a stroke for him. Then Anna says even, but Beat holds 3 matches.
choice-fist = { $player } hides { $value }.
choice-even = { $value ->
    [true] { $player } says even.
   *[false] { $player } says odd.
}
