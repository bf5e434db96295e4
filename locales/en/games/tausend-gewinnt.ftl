title = A Thousand Wins
reminder =
    Make a three-digit number from each of three throws.
    The total closest to { $target }, but not over it, wins.
goal = Get as close to { $target } as you can with three numbers, without going over.
turn =
    Play three rounds. On your turn, throw the three dice once and arrange them as you like into a three-digit number.
    Write it down at once; it cannot be changed. If your numbers add up to more than { $target }, you are out.
end =
    After the third round, the highest total among those still in wins; tied players share the win. If everyone is out,
    nobody wins.
example-1 = Anna writes 316 and then a careful 245. That leaves room even for the biggest number of her last throw, 432, and she reaches 993.
row-result = Total
tip = With { $safe } after two rounds, only one last throw in { $one_in } is too high.
    .more = If you already have { $risky }, the last throw usually puts you out.
    .unit = Last throws in 100 that are too high
