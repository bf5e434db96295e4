title = Double Lottie
reminder =
    Add to one shared total, but subtract sixes. Reach { $limit }
    (five or more players: { $crowd_limit }) and you are out. The last one left wins.
goal = Stay in the game while the shared total climbs.
turn =
    You all share one total, which starts at 0. On your turn, throw the three dice once and add their pips. Subtract
    each six instead, even if that takes the total below zero. Call out the new total.

    If you bring it to { $limit } or more, you write it down and are out; the next player starts again from 0. With five
    or more players at the start, the limit is { $crowd_limit } for the whole game.
end = The last player left wins.
example-1 = Anna and Beat push the total from forty to 62. Chiara's six drops it to 59. Then Anna reaches 70 and is out.
say-total = The total is { $n }.
play-note = { "" }
row-exit = Out at
