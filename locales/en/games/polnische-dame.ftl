title = Polish Draughts
reminder =
    Move forwards, but capture backwards too.
    If you cannot move, you lose.
rule-capture =
    A man jumps diagonally forwards or backwards over a neighbouring opponent, man or king, to the free square behind.
    It jumps on as long as it can, but over no piece twice. Only then do you remove the captured pieces.
    .title = Capturing
example-1 = Anna's man captures once forwards and twice backwards.
