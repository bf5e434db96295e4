title = Halma for Two
goal = Be the first to bring your pawns into the tip where your opponent starts.
setup = Put 15 pawns each into two opposite tips of the star. The other tips stay empty.
example-1 = Anna and Beat each take a step. Then Anna jumps three times, the last time over Beat's pawn.
