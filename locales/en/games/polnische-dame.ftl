title = Polish Draughts
reminder =
    Move diagonally forwards. You must capture, even backwards.
    If you cannot move, you lose.
rule-capture =
    A man jumps diagonally forwards or backwards over a neighbouring opposing man or king to the free square behind. It
    keeps jumping for as long as it can, but never over the same piece twice. Only then do you remove the captured
    pieces.
    .title = Capturing
example-1 = Anna's man captures once forwards and twice backwards.
tip = If an opposing man is about to become a king, offer it a man from behind.
    .more = It has to capture backwards, away from the far row.
