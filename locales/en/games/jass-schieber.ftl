title = Schieber Jass
reminder =
    A stroke is 100 on top, 50 on the slant, 20 below; note the rest.
    A deal has 157 points, and a match 257. Target: { $target }.
goal = Be the first team to reach { $target } points. Lay the slate so that each team has a Z in front of it.
rule-cards =
    Ace 11, ten 10, king 4, queen 3, jack 2. In trumps, the jack is worth 20 and the nine 14. Without trumps, each eight
    is worth 8; in bottom-up, the six is worth 11 and the ace nothing.
    .title = Cards
rule-points =
    The tricks of a deal are worth 157 points, with the 5 for the last trick. A team that takes every trick scores a
    match: 257. { $multipliers ->
        [true] With roses or acorns (hearts, diamonds) as trumps, everything counts once; with shields or bells (spades, clubs), double; in top-down (obenabe) and bottom-up (undenufe), triple. That includes Weis and Stöck.
       *[false] Every trump counts once.
    }
    .title = Points
rule-weis =
    A sequence in one suit scores 20 for three cards, 50 for four, 100 for five, and 50 more for each further card. Four
    of a kind score 100, four nines 150, and four jacks 200. Only the team with the highest Weis scores, but then for
    all that it has. At equal value, more cards win, then the higher card, then trumps, then whoever declared first. The
    Stöck, the king and queen of trumps, score 20, even without the highest Weis.
    .title = Weis
rule-slate =
    A stroke on the top line of the Z counts 100, on the slant 50, and on the bottom line 20. At the top and the bottom,
    every fifth stroke bundles four others; two fifties make a cross. Write the rest as a number in the box; next time,
    add it in and cross it out. So 93 points are one fifty, two twenties and 3.
    .title = Scoring
end =
    The team that reaches { $target } points says so, and wins. If both get there in the first trick, the Stöck count
    first, then the Weis, then the trick.
legend-run = Sequence
legend-four = Four of a kind
legend-jack = Jack
legend-stoeck = Stöck
legend-no-trumps = Obenabe, Undenufe
param-multipliers = Count double and triple
