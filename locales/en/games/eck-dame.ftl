title = Corner Draughts
reminder =
    Step forwards or sideways, or jump over opposing men.
    The first to fill the opposite corner wins.
goal = Be the first to occupy your opponent's corner.
setup =
    Turn the board so that a dark corner points at each of you. Put your 9 men on the dark squares there, in rows of 1,
    3 and 5. The player with the light men moves first.
turn =
    Move a man to a free neighbouring dark square: forwards or sideways, never back. Or jump in one of those directions
    over a neighbouring opposing man to the free square behind, and keep jumping as often as you like. You never jump
    your own men, and nothing is captured. You pass only if you cannot move.
end =
    You win when, after your turn, all your opponent's starting squares are occupied, more than half of them by you. If
    nobody has won after { $limit } turns each, whoever has more men in the opposing corner wins; tied players share the
    win.
example-1 = Anna jumps forwards and then sideways. Beat takes a step to the side.
