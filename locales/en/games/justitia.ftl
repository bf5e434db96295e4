title = Justice
reminder =
    Throw three times. The highest sum pays a counter.
    The first with none left wins the pot.
goal = Be the first to pay in all your counters, and justice hands you the pot.
setup = Everyone takes { $coins } counters.
turn =
    In each round, everyone throws three times and adds up the pips. Whoever has the highest sum puts a counter in the
    pot. If several players have that sum, each of them pays.
end =
    Whoever pays their last counter wins, and takes the whole pot. If several do so in the same round, they share the
    win and split the pot; any remainder stays in it.
say-sum = { $player } has { $n } in all.
example-1 = Anna gets 13 and Beat gets 8. Anna pays a counter, which brings her closer to the pot.
example-3 = Anna makes 8 and Beat 13. Beat pays a counter, which takes him closer to winning.
tip = With four players, a sum of { $enough } or more usually rids you of a counter.
    .unit = Times in 100 that you pay, by sum
