title = Even Wins
reminder =
    Three throws: only a 2 counts in the first, a 4 in the second
    and a 6 in the third. The highest total wins.
goal = Throw the even numbers at the right moment.
turn =
    Throw all three dice three times running:
    - First throw: 2 points for each [2].
    - Second: 4 points for each [4].
    - Third: 6 points for each [6].

    All other dice earn nothing.
end = When everyone has had a turn, the highest total wins; tied players share the win.
example-1 = Anna's four comes one throw too early. With a two and her last six she makes 8.
example-2 = Anna's 4 and her first 6 come one throw too early. One 2 and a double 6 earn her 14 points.
legend-hits = Hits
tip = On average, the last throw earns as much as the first two together.
    .more = It brings { $last } of the { $total } points of an average turn.
    .unit = Average points
