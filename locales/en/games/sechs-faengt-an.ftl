title = Six to Start!
reminder =
    With a 6, enter a pawn and throw again.
    A pawn that is hit starts all over.
setup = Your four pawns wait in your yard. Two players sit opposite each other.
turn =
    Throw, and move a pawn on by the pips; after every 6, throw again. You may not land on a pawn of your own. A throw
    is lost only if no pawn can use it. With no pawn on the track, you have three tries for a throw that you can use.
rule-enter =
    While pawns wait in your yard, two things come first whenever they are possible: with a 6, put one of them on your
    arrow; and if a pawn of yours stands on the arrow, move it on.
    .title = Entering
rule-capture = If you land on another player's pawn, it goes back to its yard.
    .title = Capturing
end = The numbered home fields take an exact throw, and you may not overtake there. The first to fill all four wins.
example-1 = Anna's second try is a 6. She enters a pawn, clears the arrow with a 3, and captures.
example-2 = With a 4, Anna moves home. She could go no further, as her other pawn is in the way.
