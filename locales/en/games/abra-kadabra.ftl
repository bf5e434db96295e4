title = Abracadabra
reminder =
    A tower of dice hides { $height } × 7 pips, less the number on top.
    Name the result: the trick never fails.
goal = Name the hidden pips in a tower of dice without looking.
turn =
    You are the magician, and turn your back. Someone throws { $height } dice, stacks them and tells you only the number
    on top. At once you name the sum of all the hidden pips: those between the dice, and those facing the table.
rule-trick = The top and bottom of a die always add up to 7. So work out { $height } × 7 and take away the number you were told.
    .title = The trick
end = Let the others take the tower down and count. It never fails.
example-1 = Beat's tower shows a 5 on top. Anna works out 28 − 5 and says that 23 pips are hidden.
say-top = The top shows { $n }.
say-answer = { $player } works out { $base } − { $top } and says { $n }.
param-height = Dice in the tower
