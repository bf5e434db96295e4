title = Costly Seven
reminder =
    Cross off the sum, throw again.
    Gone? Pass on number and dice.
    A 7 takes the three lowest.
    First to finish loses.
goal = Keep your numbers as long as you can: the first to cross them all off loses.
setup = Everyone takes a slip with the numbers from 2 to 12, without the 7.
turn =
    Throw both dice and cross off their sum on your slip. You must keep throwing until you get a sum that you have
    already crossed off.

    That number then travels to the left: the first player who still has it must cross it off. If nobody has it, nothing
    happens. Either way, the player on your left throws next.
rule-seven =
    If you throw a 7, cross off your three lowest open numbers; if you have fewer, all of them.
    { $seven_ends_turn ->
        [true] That ends your turn.
       *[false] Then throw again.
    }
    .title = The seven
end = Whoever crosses off their last number loses at once, even if it was passed to them. All the others win.
example-1 = Anna crosses off the 9. A seven costs her 2, 3 and 4. Her next sum, 3, is gone already: Beat must cross it off, and takes the dice.
tip = Take turns to start, since whoever starts loses most often.
    .more = The later your turn comes, the safer you are.
    .unit = Losses in 100 games for four
param-seven_ends_turn = The seven ends your turn
