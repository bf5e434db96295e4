title = Tippy
reminder =
    Move one step. Shut in an opposing pawn to capture it.
    You lose if you cannot move, or end up with the fewest.
goal = Shut in opposing pawns, and lose as few of your own as you can.
setup = Put your 15 pawns into a tip of the star. Leave one tip empty between you.
turn = Move a pawn along a line to a free neighbouring point. There are no jumps.
rule-capture =
    If your move fills the last free point next to an opposing pawn, you capture it. It does not matter who stands on
    its other neighbouring points. If you shut in several at once, pick one. Your own move never costs you a pawn.
    .title = Capturing
end =
    You lose when you have no pawns left or cannot move. After { $patience } turns each without a capture, everyone with
    the fewest pawns loses. The others win. If everyone has the same number, the game is drawn.{ $patience ->
        [50] { "" }
       *[other] { " " }Until the first capture, though, play at least 50 turns each.
    }
example-1 = Anna fills the last free point next to Beat's foremost pawn, and captures it.
tip = Give your pawns room, or they will help to shut each other in.
