title = Chicago High and Low
reminder =
    Up to three throws. High: 1 is 100, 6 is 60. Low: fewest pips.
    Whoever takes the most of { $rounds } rounds wins.
goal =
    This one is said to come from the saloons of the Wild West. Win the most rounds, some with high throws and some with
    low.
turn =
    Everyone throws up to three times, keeping any dice they like before each new throw. If you get two sixes in one
    throw and choose to throw again, you may turn one into a 1; the other is thrown again.

    After their first throw, the round's first player calls "high" or "low" for everyone. In a high round a 1 counts
    100, a 6 counts 60 and any other die its pips; the highest sum is best. In a low round every die counts its pips,
    and the lowest sum is best.

    The best player gets a stroke and starts the next round. A tie goes to whoever threw first.
end = After { $rounds } rounds, whoever has the most strokes wins; tied players share the win.
example-1 = Anna calls low and makes 6. Beat turns a six into a 1, makes 5 and takes the stroke.
choice-high = { $player } calls { $value ->
    [true] high
   *[false] low
}.
choice-flip = { $player } { $value ->
    [true] turns a 6 into a 1.
   *[false] turns no 6.
}
say-result = { $player } has { $n }.
name-flip = Turn a 6
name-high = Call high
name-opening = First throw
legend-call = Circle high or low
play-note = { "" }
tip = In a low round keep 1s and 2s, and after the second throw 3s too.
    .more = That brings your sum down to { $least } on average.
    .unit = Dice to keep
