title = A Stroke for Seven
reminder =
    Cross off the sum; every 7 earns a stroke.
    From round two, throw again if it is new or a 7.
    The first to finish wins.
goal = Be the first to cross off every number from 2 to 12, and collect sevens on the way.
turn =
    Throw both dice and cross off the sum on your slip. In the first round you have only one throw. After that, keep
    throwing on each turn until you get a number that is already crossed off. The 7 is the exception: it earns a stroke
    every time, and never counts as a repeat.
end =
    Whoever has crossed off every number, including the 7, wins at once. Then settle up on paper: each opponent pays the
    winner { $reward } points for each of the winner's strokes, and gets back one point for each number still open on
    their own slip. The winner never ends up paying.
example-1 = On her second turn Anna crosses off the 4 and earns two strokes. Only the repeated 6 stops her.
row-sevens = Strokes
row-balance = Points
say-repeated = The { $n } is already crossed off, and the turn ends.
play-note = One stroke for { $side }.
play-strokes = { $points ->
    [one] One point
   *[other] { $points } points
} for { $side }.
tip = The 2 or the 12 usually keeps you waiting longest.
    .more = Of 100 slips played to the end, { $rarest } finish with one of the two.
    .unit = Last number on 100 slips
param-reward = Points for each of the winner's strokes
