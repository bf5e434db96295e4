title = Halma for Two
goal = Be the first to bring your pawns to where your opponent begins.
setup = Put 15 pawns each into two opposite tips of the star. The symbols on the board do not matter.
example-1 = Anna and Beat each take a step. Then Anna jumps three times, last over Beat's pawn.
