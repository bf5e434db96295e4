title = Barteln
reminder =
    All throw, and again on a 6. The higher sum takes
    a house, or two after a tie. { $target } houses win.
goal = Be the first team to win { $target } houses.
setup = Form two equal teams. If one is a player short, its first player has one more throw each time, the "Moar".
turn =
    One team leads: each of its players throws once, and every 6 earns a further throw. Write down the sum of all the
    pips. Then the other team does the same. The higher sum wins a house, and that team leads the next round.
rule-double =
    If a team throws exactly the sum that the other wrote down last, the round is worth two houses. This holds for the
    lead too. The team that led starts again at once. A round is never worth more than two houses.
    .title = A tie
end = The first team to have { $target } houses wins.
row-totals = Sum
say-doubled = A tie: this round counts double.
example-1 = Anna and Beat win a house by 10 to 7. Then they lead with exactly 7, so the round counts double. They start again, and lose by 5 to 9.
play-strokes = { $points ->
        [1] One house
       *[other] Two houses
    } for { $side }.
row-houses = Houses
