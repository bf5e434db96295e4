title = Times Tables
reminder =
    Throw two dice and multiply their pips.
    The highest total wins.
goal = Score the most points with your times tables.
turn = Throw both dice once. Multiply the two numbers, write down the result, and pass the dice on.
end = After { $rounds } rounds, everyone adds up their results. The highest total wins; tied players share the win.
example-1 = Anna starts with 15 points. In the second round, Beat scores 24 and overtakes her.
tip = Three throws in four make an even number.
    .more = The results that you write down most often are 6 and 12.
    .unit = Results in 100 throws
