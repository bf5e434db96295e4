title = War
reminder =
    One diagonal step, and no jumps.
    A man ringed by opponents leaves the board.
goal = Surround single opposing men, and keep more of your own on the board.
setup = Put your 12 men on the dark squares of your first three rows. The light men begin.
turn = Move a man diagonally to a free neighbouring square, forwards or backwards. There are no jumps.
rule-capture =
    If your move fills the last dark square next to an opposing man, and your men stand on all the others too, you
    capture it. That takes four men in the middle, two at the edge and one in a corner. If you surround several at
    once, pick one.
    .title = Capturing
end =
    You lose when you have no man left or cannot move. After { $patience } turns each without a capture, whoever
    has more men wins; with equal numbers the game is drawn.
example-1 = Anna fills the fourth neighbouring square and captures Beat's man.
