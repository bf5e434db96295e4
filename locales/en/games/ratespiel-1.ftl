title = Guessing Game I
reminder =
    How many pips does the tower of dice hide?
    A right guess earns a stroke. Most strokes wins.
goal = Guess how many pips a tower of dice hides, and be right most often.
turn =
    Each round, a different player throws { $height } dice and stacks them. Everyone quickly names a number: the sum of
    the pips hidden between the dice and on the table. Then count them. Everyone who is right gets a stroke.
rule-trick = The top and bottom of a die always add up to 7. If you know that, you work out { $height } × 7 and take away the number on top.
    .title = The trick
end = After { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }, whoever has the most strokes wins; tied players share the win.
example-1 = With a 1 on top, 20 pips are hidden. Anna knows the trick, and Beat only guesses.
say-hidden = Hidden pips: { $n }.
name-hidden = Hidden pips
play-score = One stroke for { $side }.
param-height = Dice in the tower
