title = The Cursed Three
reminder =
    Throw and add up until you get a 3, which does
    not count. The highest sum wins.
goal = Gather as many pips as you can before the cursed three comes up.
turn =
    Throw again and again, and add up the pips aloud. As soon as you throw a 3, your turn is over. That throw does not
    count; write down the sum of all your throws before it.
end = When everyone has had a turn, the highest sum wins. A tie shares the win.
row-result = Points
example-1 = Anna gathers 14 points before the 3 comes up. Beat is stopped on his second throw, and is left with 4.
