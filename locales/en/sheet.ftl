## Words on every sheet.

sheet-game = Game
sheet-win = Win
sheet-total = Total
sheet-running = So far
sheet-throw = Throw
sheet-points = Points
sheet-cut = cut out
sheet-house-rule = House rule
sheet-rule-on = yes
sheet-rule-off = no
sheet-pad = Score pad: scoring only

## What a pictogram on a sheet means. A game may give it another meaning.

legend-sun = Day
legend-round = Round
legend-house = House
legend-counter = Counters
legend-strike = Cross off
legend-tally = Strokes
legend-cup = Throw

## For the terminal.

wrote-file = { $pages ->
    [one] { $path } ({ $pages } page)
   *[other] { $path } ({ $pages } pages)
}

## The words for common parameters. A game may give its own, for these and for any other.

param-rounds = Rounds
param-throws = Throws
param-rows = Rows
param-target = Target
param-coins = Counters at the start
param-matches = Matches at the start
param-stake = Stake
param-bonus = Bonus
