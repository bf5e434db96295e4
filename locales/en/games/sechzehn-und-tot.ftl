title = Sixteen and Dead
reminder =
    Add throws to the total and pass right; a third throw forces
    a fourth. At 16 or more, pay a counter. Most counters wins.
goal = In this cowboy game, it pays to be quick at sums. Push the shared total up, without reaching 16 yourself.
setup = Everyone takes { $rounds } counters. A pawn on the mat shows the total; each bout starts from 0.
turn =
    Throw, and add the pips to the total. Then you may stop or throw again, up to 15 throws in a turn. But whoever
    throws a third time must throw a fourth time too. When you stop, the player on your right takes over the die and the
    total.

    If you bring the total to 16 or more, you are dead, and put a counter in the pot. The player on your right starts
    the next bout.
end = When the pot holds { $rounds } counters, whoever has the most counters left wins. Tied players share the win.
say-total = The total is { $n }.
example-1 = Anna passes the die on at 11. Beat survives his throw, and hands it back at 14. Anna's 4 is too much: she pays a counter.
play-pay-pot = { $from } puts a counter in the pot.
tip = With two players, throw again if your first throw leaves the total under { $stop }.
    .more = At { $low } and { $high } a second throw is worth it, even though it can kill you.
    .unit = Bouts survived in 100, with two players
