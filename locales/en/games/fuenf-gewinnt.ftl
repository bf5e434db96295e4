title = Five Wins
reminder =
    Up to five throws to make 5, 10 or 15. Whoever needs
    the fewest takes the pot. Most counters wins.
goal = Make a sum divisible by five in fewer throws than the others.
setup = Everyone takes { $coins } counters.
turn =
    Before each round everyone puts { $stake ->
        [one] one counter
       *[other] { $stake } counters
    } in the pot; anyone who is short pays what they have and is out. Throw all three dice until the sum is 5, 10 or 15.
    You have five throws at most, and no more than the round's best player has needed so far. Write down how many you
    took, or 0 for a miss.

    Whoever hits in the fewest throws takes the pot. Players who tie split it, and any remainder stays. If nobody hits,
    the whole pot stays for the next round.
end =
    After { $rounds } rounds, or as soon as one player is left, whoever has the most counters wins. The pot does not
    count, and tied players share the win. If everyone is out, nobody wins.
example-1 = Anna hits on her third throw. Beat does it on his second, and takes the pot.
legend-needed = Throws needed
tip = Going later often leaves you fewer throws, but is no handicap.
    .more = With three players, all win the same number of counters on average.
