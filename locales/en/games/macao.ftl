title = Macao
reminder =
    Throw three times, and a fourth if you like.
    The closest to { $limit } wins; go over and you are out.
goal = Get as close to { $limit } as you can, without going over.
turn =
    Throw the die three times and add up the pips. Then decide: stop, or risk a fourth throw, which counts whatever it
    shows. Enter your sum.

    If it is over { $limit }, you enter 0 and are out. That can happen within the first three throws.
end =
    When everyone has had a turn, the highest sum entered wins. Tied players share the win. If everyone is out, nobody
    wins.
say-over = { $player } reaches { $n }: too high.
example-1 = Anna stops at 11. Beat is behind after three throws and has to risk the fourth. With 13, he is out.
name-best = Best total so far
tip = With { $stop } or more, stopping scores more on average than a fourth throw.
    .more = But if someone is already ahead of you, you have to risk it.
    .unit = Average points
param-limit = Limit
