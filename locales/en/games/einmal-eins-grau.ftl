title = The Grey Die
reminder =
    Add two dice, and multiply by the grey one.
    The highest total wins.
goal = Score the most points; the grey die multiplies them.
setup = One of the three dice must look different: that is the grey die. If need be, shade one with a pencil.
turn =
    Throw all three dice once. Add the pips of the two ordinary dice, and multiply the sum by the grey die. Write down
    the result.
end = After { $rounds } rounds, the highest total wins. Tied players share the win.
example-1 = Anna's grey 4 turns seven pips into 28 points. Beat has more pips, but a grey 1: only 11 points.
tip = One grey 6 is worth as much as two ordinary sixes together.
    .more = Either way, such a throw scores { $grey_six } points on average.
