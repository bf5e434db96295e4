title = Eleven Wins
reminder =
    An 11 takes the pot, a 12 doubles it.
    Otherwise pay in the difference from 11.
goal = Throw 11 and take the pot.
setup = Everyone gets { $coins } counters and puts { $ante } of them in the pot.
turn =
    On your turn, throw both dice once. With 11 you take the pot, and everyone puts in { $ante } counters again.
    With 12 you pay in as much as the pot holds. Below 11, you pay one counter for each pip that you are short.
    Whoever cannot pay in full gives what they have and is out.
end = After { $rounds } rounds, or as soon as one player is left, the most counters win. The pot counts for nobody; a tie shares the win.
example-1 = Anna pays 4 counters and Beat 2. Then Anna throws eleven and takes all 30; both put in a new stake.
