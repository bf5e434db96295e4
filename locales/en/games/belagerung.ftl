title = Siege
reminder =
    Attackers go forwards or sideways; they win by filling the fort.
    Defenders must capture; they win by making that impossible.
goal = The attackers want to fill the fort. The defenders want to capture them first.
setup =
    One player puts the 2 defenders on any points inside the walled fort. The other puts the 24 attackers on all the
    points outside it, and moves first.
turn =
    Move a pawn to a free neighbouring point. An attacker moves forwards, towards the fort's side of the board, or
    sideways; never diagonally or backwards. A defender may follow any line, and may leave the fort.
rule-capture =
    Only defenders capture: they jump along a line over a neighbouring attacker to the free point behind. If you can
    capture, you must, and you keep jumping for as long as you can. If there are several captures, you may choose any.
    .title = Capturing
end =
    The attackers win by occupying all 9 points of the fort. The defenders win as soon as too few attackers are left to
    do so. Whoever cannot move loses. The game is drawn when a position occurs for the third time, or after 50 turns
    each with no capture and no attacker going forwards. Then swap roles.
example-1 = Anna's attacker advances without cover. Beat's defender captures it, and then another.
say-captures = { $player } captures an attacker.
item-pawn = { $count ->
    [2] { $count } others as defenders
   *[other] { $count } pawns as attackers
}
tip = Sacrifice an attacker to lure a defender out of the fort.
    .more = It has to capture, and you move into its place.
