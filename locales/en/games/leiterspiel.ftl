title = Ladders
reminder =
    Throw and move. Ladders lead both up and down.
    The first to land exactly on 100 wins.
goal = Be the first to reach field 100.
setup = Everyone puts a pawn on the start, before field 1.
turn = Throw once, and move forward that many fields. Any number of pawns may share a field; nothing is captured.
rule-ladder =
    If you land at one end of a ladder, climb to the other at once: up from the foot, down from the top. Your move ends
    there.
    .title = Ladders
rule-pause = If you land on field 3, with the two bars, miss two turns.
    .title = Pause
end =
    You win when you land exactly on field 100. If you throw too high, move up to it and then back by the pips that are
    left.
example-1 = Anna throws a 3 and climbs from 36 to 55. Beat lands on 68, and must go down to 47.
say-moves = { $player } moves to field { $to }.
say-climbs = { $player } climbs to field { $to }.
say-waits = { $player } misses a turn.
tip = On field 99 you are no closer to winning than on field 95.
    .more = On fields 95 to 99 only one number wins, and that takes { $throws } throws on average.
