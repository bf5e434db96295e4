title = Doubles Race
reminder =
    One throw a round. Only a double scores: add both dice.
    The highest total wins.
goal = Score the most points with doubles.
turn = On your turn, throw both dice once. If they show the same number, that is a double, and you score their sum. Any other throw earns nothing.
end = After { $rounds } rounds, the highest total wins; tied players share the win.
example-1 = Anna's double two earns 4 points. Beat gets nothing for 5 and 6, but his double four earns 8.
example-2 =
    Only doubles count: Anna's two ones score more than Beat's 5 and 6. After three rounds, Beat leads by 14 to 6.
tip = On average one throw in six is a double, but do not rely on it.
    .more = After six rounds, { $unlucky } players in 100 are still waiting for their first.
    .unit = Players in 100 with no double yet
