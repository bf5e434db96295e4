title = Eleven Wins
reminder =
    An 11 takes the pot; with a 12 you double it. Otherwise
    pay in the difference from 11. Most counters wins.
goal = Take the pot with an 11, and end with the most counters.
setup = Everyone takes { $coins } counters and puts { $ante } of them in the pot.
turn =
    On your turn, throw both dice once:
    - Below 11: pay one counter into the pot for each pip that you fall short.
    - 11: take the pot. Everyone puts in { $ante } counters again.
    - 12: pay in as much as the pot holds.

    Whoever cannot pay in full pays what they have and is out.
end =
    After { $rounds } rounds, or as soon as one player is left, whoever has the most counters wins. The pot does not
    count, and tied players share the win.
example-1 = Anna pays 4 counters and Beat 2. Then Anna throws eleven and takes all 30; both put in a new stake.
example-3 =
    With three players, the pot holds 36. Anna is 4 short of eleven, Beat has to double the pot, and Chiara takes it.
tip = More than half of all players never throw an 11 in { $rounds } rounds.
    .more = On average it comes only once in { $one_in } throws.
    .unit = Players in 100, by how many 11s they throw
row-held = Counters after the round
play-note = { "" }
param-ante = Stake in the pot
