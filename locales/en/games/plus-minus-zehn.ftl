title = Plus or Minus Ten
reminder =
    One throw a round. Under 10: add ten.
    Over 10: take off ten. Exactly 10 stands.
goal = Score the most points; here, small throws are the best.
turn = On your turn, throw the three dice once and add them up. If the sum is under 10, add 10 points. If it is over, take off 10. Write down exactly 10 as it is.
end = After { $rounds } rounds the highest total wins and the lowest loses. A tie shares the win or the loss.
example-1 = Anna's nine becomes 19 points. Beat's 10 stands, and Chiara's fourteen shrinks to 4.
