title = A Thousand Wins
reminder =
    Make a three-digit number from each throw.
    Get close to { $target } with three, but not over.
goal = Get as close to { $target } as you can with three numbers, without going over.
turn =
    Play three rounds. On your turn, throw the three dice once and arrange them as you like into a three-digit number.
    Write it down at once; it cannot be changed. If your numbers add up to more than { $target }, you are out.
end = Of those left, the highest total wins; a tie shares the win. If all are out, nobody wins.
example-1 = Anna writes 316 and then a careful 245. That leaves room even for the biggest number of her last throw, 432, and she reaches 993.
row-result = Total
