title = Meier
reminder =
    Throw in secret and call higher, or lift.
    31 to 65, then doubles, and on top 21: Meier.
goal = Bluff without being caught, and catch the others.
turn =
    The first player throws under the cup, on the coaster, peeks, and calls a value, true or false.
    The cup then passes gently to the left. When it reaches you, believe the call or lift the cup.

    If you believe it, call higher and pass the cup on. You may throw afresh first; you may look only at a throw
    of your own. To a call of Meier you may answer "Meier too"; the next player must then lift.
rule-values = The higher die gives the tens and the other the units: 31, 32, 41 and so on up to 65. Above these come the doubles from 1 to 6, and at the very top 21, the Meier.
    .title = Values
rule-lift =
    If the dice are lower than the call, the last caller gets a stroke; if not, whoever lifted does.
    Calling a value that does not exist also costs a stroke. Whoever gets the stroke starts afresh.
    .title = Lifting
end = The first player with { $limit } strokes loses.
example-1 = Anna truthfully calls 54. Beat believes her, throws too low and claims 62. Chiara lifts the cup, and Beat gets the stroke.
choice-call = { $player } calls { $value ->
    [11] double one
    [22] double two
    [33] double three
    [44] double four
    [55] double five
    [66] double six
    [21] Meier
   *[other] { $value }
}.
choice-act = { $player } { $value ->
    [lift] lifts the cup.
    [pass] believes it and leaves the dice alone.
    [blind] believes it and throws without looking.
   *[look] believes it, throws and looks.
}
say-matched = { $player } calls "Meier too".
