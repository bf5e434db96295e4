title = The Wicked One
reminder =
    One throw a round. After a 1 you throw no more,
    but keep your points. The highest total wins.
goal = Gather as many pips as you can before the wicked one stops you.
turn =
    Throw once and write down the pips. A 1 scores nothing, and you throw no more in this game. But you keep the points
    that you have, and can still win with them.
end = After { $rounds } rounds, or when nobody may throw any more, the highest total wins. A tie shares the win.
say-stopped = { $player } may throw no more.
example-1 = Anna throws a 1 in the third round, and stays on 11 points. That is enough, as Beat is stopped on 9.
