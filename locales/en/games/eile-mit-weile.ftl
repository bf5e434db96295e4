title = Make Haste Slowly
reminder =
    Enter on a 5. A 6 counts 12, and you throw again.
    Benches are safe. Get all four pawns to the goal.
goal = Take your four pawns once round the cross, and up your stairs into the goal.
setup =
    Your pawns wait in your yard, the large square in the corner. If two play, sit opposite each other. The way runs
    anticlockwise round the cross. At the bench at the end of your arm, turn on to your stairs: the fields with your
    symbol.
turn =
    Throw, and move one pawn that many fields, if any can. With a 5, you may instead put a pawn from your yard on your
    starting bench, the field with the arrow.

    A 6 counts 12, and you throw again, even if you could not move. A third 6 in a row is no move: all your pawns that
    are not on a bench, on the stairs or in the goal go back to your yard.
rule-capture =
    { $overtaking ->
        [true] Other players' pawns that you overtake or land on go back to their yards.
       *[false] Other players' pawns that you land on go back to their yards.
    } Your own may share a field.
    .title = Capturing
rule-bench =
    On a bench, starting benches included, all pawns are safe. If two of yours stand on one, other players' pawns may
    land there, but may not pass.
    .title = Benches
end =
    You need an exact throw for the goal. Count extra pips backwards; if that would leave the stairs, this pawn cannot
    move. The first with all four in the goal wins.
example-1 = With a 4, Anna overtakes two of Beat's pawns. The one on the bench is safe, and the other goes back.
say-enters = { $player } enters a pawn.
say-moves = { $player } moves a pawn on by { $n }.
say-captures = { $player } sends a pawn of { $victim } back.
say-too-fast = That is the third 6: { $player } takes back all pawns on open fields.
tip = Keep at least six fields ahead of a pursuer: then only a 6 catches you.
    .more = Just one field ahead, any throw does, unless you sit on a bench.
    .unit = Caught in 100 turns, by lead
param-overtaking = Overtaking captures
