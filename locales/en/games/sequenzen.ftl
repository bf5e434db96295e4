title = Sequences
reminder =
    Up to { $throws } throws for three numbers in a row.
    The highest run wins; in a tie, the quickest.
goal = Throw the highest run: 1-2-3, 2-3-4, 3-4-5 or 4-5-6.
turn =
    You have up to { $throws } throws, each with all three dice. You may stop after any of them; your last throw counts.
    Write a run such as 3-4-5 as 345, and anything else as 0.
end =
    When everyone has had a turn, the highest run wins. Between equal runs, the one made in fewer throws wins; if that
    is level too, the win is shared. If nobody has a run, play the round again.
variant-standard =
    .title = All dice again
variant-stehenlassen = Before each further throw, you may keep two dice and throw only the third.
    .title = Keeping dice
    .reminder =
        Up to { $throws } throws for a run; you may keep two dice.
        The highest run wins; in a tie, the quickest.
    .turn =
        You have up to { $throws } throws, the first with all three dice. After that, throw all three again, or keep two
        and throw only the third. You may stop after any throw; the dice then count as they lie.
example-1 = Beat gives up a run that is too low, and makes 3-4-5 with his last throw. Anna made the same run in two throws, and wins.
row-run = Run
row-tries = Throws
play-note = { "" }
play-score = { "" }
name-used = Throws so far
name-pairs = To choose from
tip = If you open a game for two with 1-2-3, stop: that is usually enough.
    .more = You then win { $stopping } games in 100, but only { $throwing } if you throw again.
    .unit = Wins in 100 games for two
