title = Coyote Hunt
reminder =
    A head start of two throws, then one each.
    Caught before { $miles }? Pay the miles you lack.
goal = As the coyote, escape the pack and take your share of the loot.
setup = Everyone takes { $miles } counters. Each player in turn is the coyote once; their left neighbour throws for the pack.
turn =
    Each pip is a mile. As the coyote, you have a head start of two throws. Then you and the pack take turns to throw
    once, the pack first.

    If you make { $miles } miles, you have escaped. If the pack draws level or passes you before that, you are caught,
    and pay a counter into the pot for each mile that you lack.
end =
    When everyone has been the coyote, those who escaped win and split the pot; a remainder stays in it. If nobody
    escaped, nobody wins, and everyone gets their counters back.
row-fled = Coyote
row-chased = Pack
row-paid = Paid
say-escaped = { $player } makes { $n } miles, and escapes.
say-caught = The pack catches { $player } at mile { $n }.
example-1 = Anna flees with 4 and 3, and the pack follows with 5. Anna makes only 2 more miles, and is caught at mile 9. She pays 26 counters.
play-note = { "" }
