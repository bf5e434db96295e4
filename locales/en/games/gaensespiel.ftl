title = Game of the Goose
reminder =
    Throw and move. Swap places with any pawn that you land on.
    Land exactly on 63 to win. Extra pips count backwards.
goal = Be the first to reach field 63.
setup = The start lies before field 1.
turn =
    Throw both dice, and move forward by their sum. If your move ends on another pawn, that pawn goes to where you began
    your turn. Whenever you are on the start, 6 and 3 take you straight to field 26, and 5 and 4 to field 53.
rule-goose = If you land on a goose, move as far again, until you land on no goose.
    .title = Geese
rule-fields =
    From the bridge (6), go on to 12. At the inn (19), miss { $pause ->
        [one] one turn
       *[other] { $pause } turns
    }, unless a pawn takes your place. From the maze (42), go back to 30. Death (58) sends you back to the start.
    .title = On the way
rule-stuck =
    In the well (31) and in prison (52), you wait until another pawn lands there and swaps places with you. If everyone
    is stuck, the next player may throw and move on.
    .title = Well and prison
end =
    You win when you land exactly on field 63. If you throw too high, move back by the pips that are left. A goose then
    takes you further back by the whole throw.
example-1 = Anna throws 2 and lands on the goose on 18. So she moves as far again, to 20.
say-goose = { $player } lands on the goose on field { $field }.
say-moves = { $player } moves to field { $to }.
say-sent =
    { $to ->
        [0] { $player } goes back to the start.
       *[other] { $player } is sent to field { $to }.
    }
say-swaps = { $player } swaps places with { $other }.
say-waits = { $player } misses a turn.
say-stuck = { $player } is stuck.
tip = From field 62, you cannot win with your next throw.
    .more = From field 55 you do so { $best } times in 100, since a goose helps you.
param-pause = Turns missed at the inn
