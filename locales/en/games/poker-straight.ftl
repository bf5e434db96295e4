title = Poker Straight
reminder =
    Up to three throws for a straight. The highest takes the pot;
    in a tie, the quickest. Most counters wins.
goal = Win the pot with the highest straight.
setup = Everyone takes { $coins } counters.
turn =
    Before each round everyone puts { $stake ->
        [one] one counter
       *[other] { $stake } counters
    } in the pot; anyone who is short { $stake ->
        [one] is out
       *[other] pays what they have and is out
    }. Throw up to three times, keeping any dice you like
    before each new throw. Only a straight counts: three numbers in a row, from 1-2-3 to 4-5-6. Write down its highest
    number and how many throws it took.

    The highest straight takes the pot. Between equal straights, the one made in fewer throws is better. If two players
    are still tied, they split the pot, and any remainder stays. If more than two are tied, or nobody has a straight,
    the whole pot stays for the next round.
end =
    After { $rounds } rounds, or as soon as one player is left, whoever has the most counters wins. The pot does not
    count, and tied players share the win. If everyone is out, nobody wins.
example-1 = Anna keeps 4 and 5 and gets the 3. Beat needs three throws, but his straight is higher and takes the pot.
row-straights = Top of the straight, then throws
play-note = { "" }
tip = 4 and 5 are worth more than 5 and 6, since they leave both ends open.
    .more = Two more throws complete the straight { $open } times in 100, rather than { $closed }.
    .unit = Straights in 100 turns
