title = 1 Right, 2 Left, 6 to the Middle
reminder =
    Pass a counter: right on a 1, left on a 2, to the middle
    on a 6. Whoever has the last counter loses.
goal = Get rid of your counters, and do not be left with the last one.
setup = Everyone takes { $coins } counters.
turn =
    Throw once:
    - [1] Give a counter to the player on your right.
    - [2] Give one to the player on your left.
    - [6] Put one in the middle, where it stays.
    - [3][4][5] Nothing happens.

    If you have no counters, you sit out until a neighbour gives you one.
end = As soon as all counters but one are in the middle, whoever holds that one loses. All the others win.
example-1 = Anna's 1 sends a counter to Chiara, on her right. Beat's 6 goes to the middle, and Chiara's 4 does nothing. Anna's 2 goes to Beat, on her left.
play-pay-pot = { $from } puts a counter in the middle.
play-pay = { $from } gives a counter to { $to }.
tip = Do not cheer too soon: even with no counters, you can still lose.
    .more = If your three opponents have three counters each, that happens { $empty } times in 100.
