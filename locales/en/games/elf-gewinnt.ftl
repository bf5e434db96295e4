title = Eleven Wins
reminder =
    An 11 takes the pot; with a 12 you double it. Otherwise
    pay in the difference from 11. Most counters wins.
goal = Throw 11 and take the pot.
setup = Everyone takes { $coins } counters and puts { $ante } of them in the pot.
turn =
    On your turn, throw both dice once. With 11 you take the pot, and everyone puts in { $ante } counters again. With 12
    you pay in as much as the pot holds. Below 11, you pay in one counter for each pip that you fall short. Whoever
    cannot pay in full pays what they have and is out.
end =
    After { $rounds } rounds, or as soon as one player is left, whoever has the most counters wins. The pot does not
    count, and tied players share the win.
example-1 = Anna pays 4 counters and Beat 2. Then Anna throws eleven and takes all 30; both put in a new stake.
