title = Ten Thousand
reminder =
    Set scoring dice aside, or lose your turn's points. You may stop
    once the turn is worth { $least }. The goal is { NUMBER($target) }.
goal = Collect { NUMBER($target) } points.
turn =
    Throw all six dice, and set aside at least one that scores. Then throw the rest again, or stop and write down the
    points of your turn. You may stop only if this turn has { $least } or more{ $entry ->
        [0] .
       *[other] , and your first entry must be at least { $entry }.
    }

    After every throw you must set something aside. If nothing scores, your turn is over and you write 0. Once all six
    dice are set aside, you may throw them all again and go on adding.
rule-points =
    Only dice from the same throw combine. Each further die of the same number doubles a triple.

    | [1] | 100 |
    | [5] | 50 |
    | [1][1][1] | 1000 |
    | [2][2][2] … [6][6][6] | 200 … 600 |
    | [1][2][3] … [6] | { $straight } |
    | Three different pairs | { $pairs } |
    .title = Points
end = When someone has { NUMBER($target) } points, finish the round. The highest total wins; tied players share the win.
say-counts = That scores { $n }, and the turn stands at { $total }.
say-nothing = Nothing scores: { $player } loses the points of this turn.
reference-points = Points
reference-triples = Three of a kind
reference-more = More of a kind
example-1 = Anna sets aside 100, then 450, and stops at 550. Beat has 500, throws on, and loses them.
tip = Think twice with three dice left: { $three } throws in 100 score nothing.
    .more = With all six dice, it is only { $six } in 100.
    .unit = Throws in 100 that score nothing
param-least = Points needed to stop
param-entry = Points needed for the first entry
param-straight = Points for a straight
param-pairs = Points for three pairs
