title = The Sun
reminder =
    Throw once and cross off the sum.
    The first to cross off every number wins.
goal = Be the first to cross off every number on your sun.
setup = Everyone gets a sun whose rays bear the numbers 2 to 12.
turn = On your turn, throw both dice once and cross off the sum. If it is already crossed off, the throw is wasted. Either way, pass the dice on.
end = Whoever crosses off their last number wins at once. If you play several games, the winner scores a point for each number that the others still have open.
example-1 = Anna crosses off the 8; her second eight is wasted. Beat crosses off the 5 and the rare 12.
tip = Your longest wait is usually for the 2 or the 12.
    .more = If you play your sun to the end, one of them is the last ray { $rare } times in 100.
    .unit = Average throws until the number comes
