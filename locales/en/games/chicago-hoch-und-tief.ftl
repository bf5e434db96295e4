title = Chicago High and Low
reminder =
    Up to three throws. High: 1 counts 100, 6 counts 60.
    Low: just the pips. The best gets a stroke.
goal = Win the most rounds, some with high throws and some with low.
turn =
    After the first throw, the opener calls "high" or "low" for everyone. In a high round a 1 counts 100, a 6 counts 60 and any other
    die its pips; the highest sum is best. In a low round every die counts its pips, and the lowest sum is best.

    Everyone throws up to three times, keeping any dice they like before each new throw. If two sixes fall in one throw and
    you throw on, you may turn one into a 1; the other is thrown again.

    The best player gets a stroke and opens the next round. In a tie the earlier player is ahead.
end = After { $rounds } rounds the most strokes win; a tie shares the win.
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
