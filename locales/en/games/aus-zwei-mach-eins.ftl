title = Two Make One
reminder =
    If two dice add up to the third, score its pips.
    Anything else is a miss. The highest total wins.
goal = Score the most points with throws in which two dice add up to the third.
turn =
    On your turn, throw the three dice once. If two of them add up to exactly the third, score that die's pips. Any
    other throw is a miss and earns nothing.
end =
    After { $rounds } rounds, the highest total wins. A tie goes to the player with fewer misses; if those are level
    too, the win is shared.
example-1 = Anna's 2 and 4 make the 6, but 1 and 3 do not make 5. Beat hits twice and leads.
tip = The best hit is also the most common: one in three scores 6 points.
    .more = But only { $any_hit } throws in 100 hit at all.
    .unit = Hits in 100 throws
