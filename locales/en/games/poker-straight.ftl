title = Poker Straight
reminder =
    Up to three throws to make a straight.
    The highest wins; in a tie, the quickest.
goal = Win the pot with the highest straight.
setup = Everyone gets { $coins } counters.
turn =
    Before each round everyone puts { $stake ->
        [one] one counter
       *[other] { $stake } counters
    } in the pot; whoever cannot gives what they have and is out. Throw up to three times, keeping any dice you like before each new throw.
    Only three numbers in a row count, from 1-2-3 to 4-5-6. Note your straight, and beside it the number of your throws.

    The highest straight takes the pot; of equal ones, the one made in fewer throws. Two who tie split it, and any remainder stays.
    If more tie, or nobody has a straight, the whole pot stays.
end = After { $rounds } rounds, or as soon as one player is left, the most counters win. The pot counts for nobody; a tie shares the win. If all are out, nobody wins.
example-1 = Anna keeps 4 and 5 and gets the 3. Beat needs three throws, but his straight is higher and takes the pot.
