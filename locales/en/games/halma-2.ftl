title = Halma for Two
goal = Be the first to bring your pawns into the tip where your opponent starts.
setup = Put 15 pawns each into two opposite tips of the star. The other tips stay empty.
end =
    You win when, after your turn, every point of your goal is occupied. Other players' pawns count, as long as at least
    one is yours. If nobody has won after { $limit } turns each, whoever has the most pawns in their goal wins; tied
    players share the win.
example-1 = Anna and Beat each take a step. Then Anna jumps three times, the last time over Beat's pawn.
example-2 = Anna jumps three times, over her own pawns and one of Beat's. He uses her chain in the other direction.
tip = Before you jump, check that you are not opening the way for your opponent.
