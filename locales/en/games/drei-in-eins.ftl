title = Three in One
reminder =
    Call 3, 10 or 11, then throw. If right, discard a counter,
    or all of them for a 3. The first with none left wins.
goal = Be the first to get rid of your counters.
setup = Everyone takes { $coins } counters.
turn =
    On your turn, call a sum: 3, 10 or 11. Then throw the three dice once. If you throw the sum that you called, put one
    counter in the pot; if it was 3, put them all in. Hit or miss, play then passes on.
end = Whoever has no counters left wins at once.
example-1 = Anna calls 10, throws it and discards a counter. Beat throws ten as well, but he called 11.
example-3 =
    Anna hits her 10 and discards a counter. After two misses, Beat dares to call 3, hits it and is rid of all his
    counters.
choice-call = { $player } calls { $value }.
name-call = Call
tip = Call 10 or 11: each comes up { $times } times as often as 3.
    .more = If your only opponent does so and you always call 3, you win just { $daring } games in 100.
    .unit = Hits in 216 throws
