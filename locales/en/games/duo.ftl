title = Duo
reminder =
    Add two dice, and subtract the two grey ones.
    The highest total wins.
goal = Throw high with the ordinary dice, and low with the grey ones.
setup = Two of the four dice must look different: those are the grey ones. If need be, shade two with a pencil.
turn =
    Throw all four dice once. Add the two ordinary dice, and subtract the two grey ones. Write down the result, even if
    it is below zero.
end = After { $rounds } rounds, the highest total wins. Tied players share the win.
example-1 = Anna is left with 6 points. Beat's grey dice show more than his others, so he goes below zero.
tip = Take heart: nearly half of all players end the game below zero.
    .more = The perfect throw, worth 10 points, comes only once in { $one_in } throws.
