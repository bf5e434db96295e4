title = Solo Halma
reminder =
    A step or a chain of jumps: one stroke.
    Fill the opposite tip in few turns.
goal = Bring all pawns into the opposite tip of the star in as few turns as you can.
setup = Put 15 pawns into one tip.
turn =
    Move one pawn along the lines, in any direction. Either it steps to a free neighbouring point, or it jumps. Make a
    stroke for each turn.
rule-jump =
    A jump goes over a neighbouring pawn to the free point straight behind it. From there you may jump on, round
    corners too. The whole chain is one turn, and all pawns stay on the board.
    .title = Jumping
end =
    When the goal is full, count your strokes. Can you do it with fewer next time? After { $limit } turns, give up the
    attempt.
example-1 = Anna's first step builds a ladder. On her second turn she already jumps twice.
