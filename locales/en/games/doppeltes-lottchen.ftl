title = Double Lottie
reminder =
    Add to one shared total, but subtract sixes. Reach { $limit }
    (five or more players: { $crowd_limit }) and you are out. The last one left wins.
goal = Stay in the game while the shared total climbs.
turn =
    A counter on the mat shows the shared total, which starts at 0. Throw the three dice once and add their pips, but
    subtract each six. A negative total counts as zero.

    If you bring the total to { $limit } or more, you are out; the next player starts again from 0. With five or more
    players at the start, the limit is { $crowd_limit } for the whole game.
end = The last player left wins.
example-1 = Anna and Beat push the total from forty to 62. Chiara's six drops it to 59. Then Anna reaches 70 and is out.
example-3 = Anna pushes the total from 50 to 62. Beat's six drops it to 59. Then Chiara reaches 70 and is out.
say-total = The total is { $n }.
tip = Up to a total of { $safe } you are safe; from { $grave } you go out more often than not.
    .more = That is for the limit of { $limit }, with up to four players.
    .unit = Out in 100 throws, by total

# For a game that is `like` this one, and has a table in place of the track.
row-exit = Out at
param-limit = Limit
param-crowd_limit = Limit for five or more players
