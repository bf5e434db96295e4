title = Bouncer
reminder =
    Compare your sum with the one before: the lower player
    gets the difference in strokes. Fewest strokes wins.
goal = Collect the fewest strokes in { $rounds } rounds. This game is how a saloon's bouncers pass a quiet night.
turn =
    Throw two dice, note the sum and compare it with the previous player's. Whichever of you two is lower gets the
    difference in strokes. Equal sums cost nothing. The very first throw only sets the mark; after that, the first
    player of each round compares with the last of the round before.
end = After { $rounds } rounds, whoever has the fewest strokes wins; tied players share the win.
example-1 = Beat's 6 costs him dear: 3 strokes against Anna's 9, and 2 more against Chiara's 8. Anna's second throw draws level, and costs nothing.
play-note = { "" }
tip = With four players, the first and the last to throw win more often.
    .more = Each of them faces one comparison fewer than the others.
    .unit = Wins in 100 games for four
