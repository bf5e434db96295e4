title = Solo Halma
reminder =
    Each step or chain of jumps costs one stroke.
    Fill the opposite tip in as few strokes as you can.
goal = Bring all your pawns into the opposite tip of the star in as few turns as you can.
setup = Put 15 pawns into one tip.
turn =
    Move one pawn along the lines, in any direction. Either it steps to a free neighbouring point, or it jumps. Make a
    stroke for each turn.
rule-jump =
    A jump goes over a neighbouring pawn to the free point straight behind it. From there you may jump again, in any
    direction. The whole chain is one turn, and all pawns stay on the board.
    .title = Jumping
end =
    When the goal is full, count your strokes. Can you do it with fewer next time? After { $limit } turns, give up the
    attempt.
example-1 = Anna's first step sets up a chain of jumps. On only her second turn, she jumps twice.
tip = Build a line of pawns with gaps, and send the hindmost over it.
