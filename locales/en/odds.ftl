## What `sim`, `odds` and `perft` say.

odds-table = { $players ->
    [one] { $players } player: { $policy }.
   *[other] { $players } players: { $policy }.
}
odds-policy-random = random play
odds-policy-sensible = sensible play
odds-policy-best-score = play for the best score
odds-policy-best-win = best play to win
odds-policy-search = play by tree search (playouts a decision: { $playouts })
odds-exact = Worked out exactly, from { $states } states.
odds-estimated = Estimated by playing (games: { $runs }, seed: { $seed }).
odds-percent = { $number }%

## The heads of rows and columns.

odds-seat = Seat { $number }
odds-team = Team { $number }
odds-points = Points
odds-counters = Counters
odds-throws = Throws
odds-turns = Turns
odds-ways = Ways
odds-wins = Wins
odds-loses = Loses
odds-draws = Draw
odds-mean = Mean
odds-stderr = Standard error
odds-fraction = As a fraction
odds-min = Lowest
odds-max = Highest

## Best play.

odds-best = Best play for "{ $choice }"
odds-best-across = Best play for "{ $choice }", with a column for each "{ $variable }"
odds-no-table = No short table tells best play for "{ $choice }" ({ $situations } situations).
odds-no-decisions = There is nothing to decide in this game.
odds-yes = yes
odds-no = no

## The words for the usual choices and variables in a table of best play. A game adds its own.

name-row = Row
name-keep = Keep
name-again = Go on
name-number = Number
name-die = Die
name-bet = Stake
name-take = Take
name-guess = Guess
name-player = Player
name-place = Place on
name-from = Move from
name-to = Move to
name-capture = Capture
name-seat = Seat
name-unstruck = Open fields
name-purse = Counters
name-scores = Scores
name-p = To play
name-bank = Bank
name-dice = Dice
name-kept = Kept
name-throws = Throws
name-total = Total
name-free = Still free

## Notes under the figures.

odds-assumed = The rates at which feats of skill succeed are assumed, and so are these figures.
odds-error-of-shares = With this many games, each share has a standard error of up to { $points } percentage points.
odds-given-up = { $share } of the games were given up after { $length } throws and decisions. The means leave them out.
odds-named-losers = "Loses" counts only the games that end by naming a loser, not those that end by naming a winner.
odds-endless = { $share } of all games never end.
odds-cut = A chain without end was cut. The figures leave out what lies beyond, which has a probability of { $chance }.
odds-no-shares = The chances to win are out of reach at this table; `spielheft sim` estimates them.
