title = Plus or Minus Ten
reminder =
    Add ten to a sum under 10; take ten off a sum over 10.
    Exactly 10 stays as it is. The highest total wins.
goal = Score the most points; here, small throws are the best.
turn =
    On your turn, throw the three dice once and add them up. If the sum is under 10, add 10. If it is over, subtract 10.
    Exactly 10 stays as it is. The result is your score.
end = After { $rounds } rounds, the highest total wins and the lowest loses. Tied players share the win or the loss.
example-1 = Anna's nine becomes 19 points. Beat's 10 stands, and Chiara's fourteen shrinks to 4.
