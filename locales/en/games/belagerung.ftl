title = Siege
reminder =
    Attackers go ahead or sideways to the fort.
    Defenders follow any line and must capture.
goal = The attackers want to fill the fort. The defenders want to capture them first.
setup = The 2 defenders pick their points in the walled fort. The 24 attackers take all points outside it, and begin.
turn =
    Move a pawn to a free neighbouring point. An attacker goes straight towards the fort's side of the board or
    sideways, never diagonally or back. A defender follows any line, out of the fort too.
rule-capture =
    Only defenders capture: they jump along a line over a neighbouring attacker to the free point behind. If you can
    capture you must, and jump on as long as you can. Among several captures, the choice is yours.
    .title = Capturing
end =
    The attackers win with all 9 points of the fort, the defenders as soon as too few attackers are left for that. Whoever
    cannot move loses. The game is drawn when a position occurs for the third time, or after 50 turns each with no
    capture and no attacker going forwards.
    Then swap roles.
example-1 = Anna's attacker advances without cover. Beat's defender captures it, and another one too.
say-captures = { $player } captures an attacker.
item-pawn = { $count ->
    [2] { $count } others as defenders
   *[other] { $count } pawns as attackers
}
