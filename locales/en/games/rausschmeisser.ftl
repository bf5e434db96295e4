title = Bouncer
reminder =
    Compare with the throw before: the lower one
    gets the difference in strokes.
goal = Collect the fewest strokes in { $rounds } rounds.
turn =
    Throw two dice and compare the sum with the throw before. Whichever of you two is lower gets the difference
    in strokes. Equal sums cost nothing. The very first throw only sets the mark; after it, you also compare from one round to the next.
end = After { $rounds } rounds the fewest strokes win; a tie shares the win.
example-1 = Beat's 6 costs him dear: 3 strokes against Anna's 9, and 2 more against Chiara's 8. Anna's second throw draws level, and costs nothing.
