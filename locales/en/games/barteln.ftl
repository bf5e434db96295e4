title = Barteln
reminder =
    All throw, and again on a 6. The higher team sum takes
    a house, or two after a tie. The first to { $target } wins.
goal = Be the first team to win { $target } houses.
setup =
    Form two teams, equal if possible. If one is a player short, its first player throws for two each time. The extra
    throw is called the "Moar".
turn =
    One team leads: each of its players throws once, and every 6 earns a further throw. Write down the sum of all the
    pips. Then the other team does the same. The team with the higher sum wins a house and leads the next round.
rule-double =
    If a team throws exactly the sum that the other team last wrote down, the round starts again at once and is worth
    two houses. For the leading team, that is the sum from the round before. The same team leads again. A round is never
    worth more than two houses.
    .title = A tie
end = The first team to have { $target } houses wins.
row-totals = Sum
say-doubled = A tie: this round counts double.
example-1 = Anna and Beat win a house by 10 to 7. Then they lead with exactly 7, so the round counts double. They start again, and lose by 5 to 9.
example-3 =
    Anna and Beat lead with 7. Chiara throws again after her 6, and makes 10 with Dario: a house for their team.
play-strokes = { $points ->
        [1] One house
       *[other] Two houses
    } for { $side }.
row-houses = Houses
tip = With four players, a team that is 0–3 down still wins { $comeback } games in 100.
    .unit = Wins in 100 games of four
param-target = Houses to win
