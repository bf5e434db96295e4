title = Ludo
reminder =
    On a 6, enter a pawn or move, then throw again. Two pawns
    of a colour block a field. The first to get all home wins.
goal = Take your four pawns once round the track and onto your home fields.
setup =
    One pawn stands on your starting field, which has an arrow, and three wait in your yard. If two play, sit opposite
    each other.
turn =
    Throw, and move a pawn forward that many fields. With a 6 you may instead put a pawn from your yard on your starting
    field; after every 6, throw again. A throw is lost only if no pawn can use it.
rule-capture = If you land on another player's pawn, it goes back to its yard. On a field with a shield, both stay.
    .title = Capturing
rule-blockade = Two pawns of one colour on a field block it: nobody may land there or pass, not even you.
    .title = Blockades
end =
    Each home field holds one pawn. You need an exact throw to reach a free one, but may pass your own pawns to do so.
    The first to fill all four wins.
example-1 = With a 3, Anna forms a blockade. Beat's pawn behind it cannot get past.
example-2 = Anna enters a pawn with a 6, and captures with the 3 that follows.
example-7 = Anna forms a blockade. Beat's rear pawn cannot pass, but his front pawn captures.
choice-from = { "" }
say-enters = { $player } enters a pawn.
say-moves = { $player } moves on by { $n }.
say-captures = { $player } captures one of { $victim }'s pawns.
tip = Stay at least seven fields ahead of a pursuer.
    .more = You are then captured in only { $far } turns out of 100, instead of { $near }.
    .unit = Captures in 100 turns, by distance
