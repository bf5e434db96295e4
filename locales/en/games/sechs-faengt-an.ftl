title = Six to Start!
reminder =
    On a 6, enter a pawn and throw again. Captured pawns
    start over. The first to get all four home wins.
setup = Your four pawns wait in your yard. If two play, sit opposite each other.
turn =
    Throw, and move a pawn forward that many fields; after every 6, throw again. You may not land on a pawn of your own.
    A throw is lost only if no pawn can use it. With no pawn on the track, you have three tries for a throw that you can
    use.
rule-enter =
    While you have pawns in your yard, you must use a 6 to put one on your starting field, which has an arrow. If one of
    your pawns stands there, you must move it on first. Only if you cannot do so may you move another.
    .title = Entering
rule-capture = If you land on another player's pawn, it goes back to its yard.
    .title = Capturing
end =
    You need an exact throw to reach the home fields, and you may not overtake there. The first to fill all
    four wins.
example-1 = Anna's second try is a 6. She enters a pawn, clears her starting field with a 3, and captures.
example-2 = With a 4, Anna moves home. She could go no further, as her other pawn is in the way.
tip = Even three tries bring a 6 only { $enters } times in 100.
    .more = In { $stuck } games out of 100, you are still waiting in your yard after three turns.
