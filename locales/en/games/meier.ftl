title = Meier
reminder =
    Call higher, or lift the cup: 31 to 65, doubles, then 21.
    Whoever is in the wrong gets a stroke; at { $limit } you lose.
goal = Bluff, and catch the others out.
turn =
    Throw under the cup, peek, and call a value; you may lie. Slide the cup to the left on its coaster.

    The next player lifts it, or calls higher and passes it on. Before calling they may throw again; only then may they
    peek. Only a Meier may be called again ("Meier too"); then the cup must be lifted.
rule-values =
    The higher die gives the tens: 31, 32, 41 … 65. Above these come double one to double six, and at the very top 21,
    the Meier.
    .title = Values
rule-lift =
    If the dice are lower than the call, the caller gets a stroke; if not, whoever lifted does. That player starts
    again. An invalid call, such as "55" for "double five", also costs a stroke.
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
tip = Be wary from { $doubt } up: fewer than half of all throws are that high.
    .more = Only one throw in { $one_in } is a Meier.
    .unit = Throws in 100 that are at least as high
param-limit = Strokes until you lose
