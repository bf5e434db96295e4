title = Five Wins
reminder =
    Up to five throws to make 5, 10 or 15.
    Whoever needs the fewest takes the pot.
goal = Throw a sum divisible by five sooner than the others do.
setup = Everyone gets { $coins } counters.
turn =
    Before each round everyone puts { $stake ->
        [one] one counter
       *[other] { $stake } counters
    } in the pot; whoever cannot gives what they have and is out. Throw all three dice until the sum is 5, 10 or 15:
    five times at most, and no more often than the round's best player so far. Note the number of your throws, or 0 for a miss.

    Whoever hits in the fewest throws takes the pot. Players who tie split it, and any remainder stays. If nobody hits, the whole pot stays.
end = After { $rounds } rounds, or as soon as one player is left, the most counters win. The pot counts for nobody; a tie shares the win. If all are out, nobody wins.
example-1 = Anna hits on her third throw. Beat does it on his second, and takes the pot.
