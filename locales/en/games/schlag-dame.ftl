title = Giveaway Draughts
reminder =
    Draughts in reverse: you must capture,
    and if you cannot move, you win.
goal = Get rid of your pieces: force your opponent to capture them.
end =
    You win when you have no pieces left or cannot move. The game is drawn when a position occurs for the third time, or
    after 50 turns each without a capture.
example-1 = Anna offers one man. Beat has to capture her last two, and Anna wins.
example-4 = Anna offers one man. Beat has to capture her last two, and Anna wins.
tip = Line up your men with gaps between them, then offer the foremost.
    .more = Even your opponent's last man then has to take the whole chain.
