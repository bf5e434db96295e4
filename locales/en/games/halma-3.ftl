title = Halma for Three
reminder =
    Move a pawn: one step, or a chain of jumps.
    The first to fill the opposite tip wins.
goal = Be the first to bring your pawns into the opposite tip of the star.
setup = Put your 15 pawns into a tip. Every second tip stays empty: those are your goals.
turn =
    Move one pawn along the lines, in any direction. Either it steps to a free neighbouring point, or it jumps. You
    may enter any part of the star. You pass only if you cannot move.
rule-jump =
    A jump goes over a neighbouring pawn of any colour to the free point straight behind it. From there you may jump
    again, in any direction, and stop when you like. Nothing is captured.
    .title = Jumping
end =
    You win when, after your turn, every point of your goal is occupied. Other players' pawns count, as long as at least
    one is yours. The others play on for second place. If nobody has won after { $limit } turns each, whoever has the
    most pawns in their goal wins; tied players share the win.
example-1 = Anna takes a step. That lengthens Beat's chain of jumps: he jumps over pawns of all three players.
tip = To block an opponent's chain of jumps, take its first landing point.
param-limit = Most turns for each player
