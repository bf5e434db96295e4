title = War
reminder =
    Step diagonally. Surround an opposing man to capture it.
    Keep more men to win; if you cannot move, you lose.
goal = Surround single opposing men, and keep more of your own on the board.
setup = Put your 12 men on the dark squares of your first three rows. The player with the light men moves first.
turn = Move a man diagonally to a free neighbouring square, forwards or backwards. There are no jumps.
rule-capture =
    You capture an opposing man when your move surrounds it, so that your men stand on all the dark squares next to it.
    That takes four men in the middle, two at the edge and one in a corner. If you surround several at once, pick one.
    Your own move never costs you a man.
    .title = Capturing
end =
    You lose when you have no men left or cannot move. After { $patience } turns each without a capture, whoever has
    more men wins; if you have the same number, the game is drawn.{ $patience ->
        [50] { "" }
       *[other] { " " }Until the first capture, though, play at least 50 turns each.
    }
example-1 = Anna fills the fourth neighbouring square and captures Beat's man.
tip = Move in pairs: two men that touch cannot be captured.
param-patience = Turns without a capture until the end
