title = Draughts
reminder =
    Move diagonally forwards; you must capture.
    If you cannot move, you lose.
goal = Capture or block all your opponent's pieces.
setup =
    Place the board so that each of you has a light corner square on the right. Put your 12 men on the dark squares of
    your first three rows. The player with the light men moves first.
turn =
    Move a man diagonally forwards to a free neighbouring square. If you can capture, you must do that instead. If there
    are several captures, you may choose any.
rule-capture =
    A man jumps diagonally forwards over a neighbouring opposing man or king to the free square behind. It keeps jumping
    for as long as it can, but never over the same piece twice. Only then do you remove the captured pieces.
    .title = Capturing
rule-king =
    A man that reaches the far row stops there and becomes a king: put a second man on top. A king moves any distance
    diagonally, forwards or backwards. It captures a lone piece from any distance, lands on any free square behind it,
    and goes on capturing from there.
    .title = Kings
end =
    You lose when you cannot move. The game is drawn when a position occurs for the third time, or after 50 turns each
    without a capture.
example-1 = Anna gives up a man, which Beat must capture. Then she captures three and gets a king.
example-2 = Anna's king captures from afar, turns, and captures again.
say-captures = { $n ->
    [one] { $player } captures a piece.
   *[other] { $player } captures { $n } pieces.
}
say-crowns = { $player } gets a king.
tip = A sacrifice can pay, because your opponent has to capture.
    .more = It draws their man to where your chain of jumps begins.
