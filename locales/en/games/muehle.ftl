title = Nine Men's Morris
reminder =
    Place, then move. Three men in a line capture one.
    You lose with only two men left, or no move.
goal = Close mills: three of your men on one straight line.
setup = Take 9 men each in hand. The player with the light men moves first.
turn =
    Take turns to place a man on a free point. Once your hand is empty, move a man along a line to a free neighbouring
    point instead. If you are then down to three men, you may fly to any free point.
rule-mill =
    When your turn closes a mill, capture one opposing man; two mills at once still take only one. Men in a mill are
    safe as long as your opponent has others on the board. You may open a mill and close it again later.
    .title = Mills
end =
    You lose when you have only two men left or cannot move. The game is drawn when a position occurs for the third
    time, or after 50 turns each without a capture.
example-1 = Anna places a man, closes a mill at the top and captures.
example-2 =
    Anna has a running mill: her move opens one mill and closes another (A). For that she takes one of Beat's men
    (B). He is down to three, so he may fly into the gap (C).
tip = Take three corners of an empty square, and you threaten two mills at once.
