title = Ohio
reminder =
    Throw up to { $throws } times, keeping any dice you like.
    Then fill a free row. The highest total wins.
goal = Fill your eight rows with as many points as you can.
turn =
    Throw all six dice. You have up to { $throws } throws, and after each you may keep any dice or pick them up
    again. Then you must fill a free row. If the dice do not fit it, enter 0.
rule-rows =
    - Rows 1 to 6: the sum of the dice that show that number.
    - Ohio (1–6): { $straight } points for [1][2][3][4][5][6].
    - Chance: the sum of all the dice.
    .title = Scoring
end = After eight rounds, the highest total wins; tied players share the win.
example-1 = Anna collects fives and makes 20 points. Beat lacks only the 5 for an Ohio. His second throw brings it: 40 points.
example-3 = Anna collects fives and makes 20 points. Beat lacks only the 5 for an Ohio. His second throw brings it: 40 points.
row-ohio = Ohio
row-chance = Chance
hint-chance = all pips
legend-hits = Matching dice
choice-row = { $value ->
    [7] { $player } picks the row Ohio.
    [8] { $player } picks the row Chance.
   *[other] { $player } picks row { $value }.
}
tip = Do not count on an Ohio, even when you lack only one number.
    .more = If you are one short after the first throw, you make it { $five } times in 100.
    .unit = Ohios in 100 turns, by first throw
param-straight = Points for an Ohio
