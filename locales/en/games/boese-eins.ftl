title = The Wicked One
reminder =
    One throw a round. After a 1 you stop throwing,
    but keep your points. The highest total wins.
goal = Gather as many pips as you can before the wicked one stops you.
turn =
    Throw once and score the pips. A 1 scores nothing, and you may not throw again in this game. But you keep your
    points, and can still win with them.
end = After { $rounds } rounds, or when nobody may throw any more, the highest total wins. Tied players share the win.
say-stopped = { $player } may not throw again.
example-1 = Anna throws a 1 in the third round, and stays on 11 points. That is enough, as Beat is stopped on 9.
example-2 = Anna throws a 1 in the second round, and stays on 6 points. That is enough, as Beat is stopped on 5.
tip = Only { $spared } players in 100 get through all { $rounds } rounds without a 1.
    .more = Even so, with four players, { $stopped_winner } games in 100 are won in spite of a 1.
    .unit = Players in 100 still throwing, by round
