title = Corner Draughts
reminder =
    Forwards or sideways; jump only opponents.
    The first to fill the opposite corner wins.
goal = Be the first to occupy your opponent's corner.
setup =
    Turn the board so that a dark corner points at each of you. Put your 9 men on the dark squares there, in rows of
    1, 3 and 5. The light men begin.
turn =
    Move a man to a free neighbouring dark square: forwards or sideways, never back. Or jump, in those directions,
    over a neighbouring opposing man to the free square behind, and on from there as often as you like. You never jump
    your own men, and nothing is captured. You pass only if you cannot move.
end =
    You win when, after your turn, all your opponent's starting squares are occupied, more than half of them by you.
    After { $limit } turns each, whoever has more men in the opposing corner wins; a tie shares the win.
example-1 = Anna jumps forwards and then sideways. Beat takes a step to the side.
