title = Naked Sparrow
reminder =
    You throw; the player on your left scores the pips.
    A 1 costs them a point. The highest total wins.
goal = Find the most points under the cup.
turn =
    The youngest starts. Shake the die in the cup, and turn the cup over on the table. The player on your left lifts it
    and scores the pips. But a 1 is the naked sparrow: it costs them a point, even if that takes them below zero. Then
    they shake for the next player.
end = After { $rounds } rounds, the highest total wins. Tied players share the win.
example-1 = Anna throws 4 points for Beat. Under Beat's cup, Chiara finds the naked sparrow. She then hands Anna a 6.
