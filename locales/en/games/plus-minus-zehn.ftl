title = Plus or Minus Ten
reminder =
    Add ten to a sum under 10; take ten off a sum over 10.
    Exactly 10 stays as it is. The highest total wins.
goal = Score the most points; here, small throws are the best.
turn =
    On your turn, throw the three dice once and add them up:
    - Under 10: add 10.
    - Exactly 10: it stays as it is.
    - Over 10: subtract 10.

    The result is your score.
end = After { $rounds } rounds, the highest total wins and the lowest loses. Tied players share the win or the loss.
example-1 = Anna's nine becomes 19 points. Beat's 10 stands, and Chiara's fourteen shrinks to 4.
tip = The best throw is a 9, and the worst is an 11.
    .more = They are only two pips apart, and sadly the 11 comes a little more often.
    .unit = Points for each sum
