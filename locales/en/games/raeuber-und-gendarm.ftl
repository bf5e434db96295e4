title = Cops and Robbers
reminder =
    Step diagonally, or jump over opposing men.
    The first to fill the opposite camp wins.
goal = Be the first to occupy your opponent's camp.
setup =
    Your camp is the dark squares of your first three rows. Put your 12 men there. The player with the light men moves
    first.
turn =
    Move a man diagonally to a free neighbouring square, forwards or backwards. Or jump over a neighbouring opposing man
    to the free square behind, and keep jumping as often as you like, even in a zigzag. You never jump your own men, and
    nothing is captured.
end =
    You win when, after your turn, the opposing camp is full and more than half of the men in it are yours. You also win
    if your opponent cannot move. If nobody has won after { $limit } turns each, whoever has more men in the opposing
    camp wins; tied players share the win.
example-1 = Anna zigzags over two men, which stay on the board. Beat takes a step.
tip = Advance in close ranks: every gap helps your opponent to jump.
param-limit = Most turns for each player
