title = 1 Right, 2 Left, 6 to the Middle
reminder =
    Pass a counter: right on a 1, left on a 2, to the middle
    on a 6. Whoever has the last counter loses.
goal = Get rid of your counters, and do not be left with the last one.
setup = Everyone takes { $coins } counters.
turn =
    Throw once. On a 1, give a counter to the player on your right, and on a 2 to the player on your left. On a 6, put
    one in the middle, where it stays. On 3, 4 and 5, nothing happens.

    If you have no counters, you sit out until a neighbour gives you one.
end = As soon as all counters but one are in the middle, whoever holds that one loses. All the others win.
example-1 = Anna's 1 sends a counter to Chiara, on her right. Beat's 6 goes to the middle, and Chiara's 4 does nothing. Anna's 2 goes to Beat, on her left.
play-pay-pot = { $from } puts a counter in the middle.
play-pay = { $from } gives a counter to { $to }.
