title = Coyote Hunt
reminder =
    The coyote throws twice, then pack and coyote take turns.
    Reach mile { $miles } to win; if caught, pay for the miles left.
goal = A hunt in the Wild West: as the coyote, escape the pack and take your share of the loot.
setup =
    Everyone takes { $miles } counters. Each player in turn is the coyote once; the player on their left throws for the
    pack. Both put a pawn on 0.
turn =
    Each pip moves the pawn a mile. As the coyote, you have a head start of two throws. Then you and the pack take turns
    to throw once, the pack first.

    If you cover { $miles } miles, you have escaped. If the pack draws level or passes you before that, you are caught,
    and pay a counter into the pot for each mile that you still had to go.
end =
    When everyone has been the coyote, those who escaped win and split the pot; any remainder stays in it. If nobody
    escaped, nobody wins, and everyone gets their counters back.
say-escaped = { $player } makes { $n } miles, and escapes.
say-caught = The pack catches { $player } at mile { $n }.
example-1 = Anna flees with 4 and 3, and the pack follows with 5. Anna makes only 2 more miles, and is caught at mile 9. She pays 26 counters.
tip = The coyote needs a head start of { $enough } miles to escape more often than not.
    .more = It is never safe: even after two sixes it is caught in { $caught } hunts in 100.
    .unit = Escapes in 100 hunts, by head start

# For a game that is `like` this one, and has a table in place of the track.
row-fled = Coyote
row-chased = Pack
row-paid = Paid
param-miles = Miles to run
