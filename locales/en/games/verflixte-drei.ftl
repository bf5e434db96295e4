title = The Cursed Three
reminder =
    Keep throwing and adding until you get a 3,
    which does not count. The highest total wins.
goal = Gather as many pips as you can before the cursed three comes up.
turn =
    Keep throwing, and add up the pips aloud. As soon as you throw a 3, your turn is over. That throw does not count;
    write down the sum of all your throws before it.
end = When everyone has had a turn, the highest total wins. Tied players share the win.
row-result = Points
example-1 = Anna gathers 14 points before the 3 comes up. Beat is stopped on his second throw, and is left with 4.
tip = No lead is safe: { $fifty } turns in 100 bring 50 points or more.
    .more = Then again, one turn in six ends with its very first throw.
    .unit = Turns in 100 that reach this total
