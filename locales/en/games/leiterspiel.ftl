title = Ladders
reminder =
    Throw and move. Ladders lead up
    and down. Land exactly on 100 to win.
goal = Be the first to reach field 100.
setup = Everyone puts a pawn on the start, before field 1.
turn = Throw once, and move on by the pips. A field holds any number of pawns; nothing is captured.
rule-ladder =
    If you land at one end of a ladder, climb to the other at once: up from the foot, down from the top. There you
    stay.
    .title = Ladders
rule-pause = If you land on field 3, with the two bars, miss two turns.
    .title = Pause
end = You win when you land exactly on field 100. If you throw too high, go back from there by the spare pips.
example-1 = Anna throws a 3 and climbs from 36 to 55. Beat lands on 68, and must go down to 47.
say-moves = { $player } moves to field { $to }.
say-climbs = { $player } climbs to field { $to }.
say-waits = { $player } misses a turn.
