title = Pinke-Pinke
reminder =
    Empty field: pay its number. Full field: take it.
    A 7 always costs; 2 and 12 sweep the mat.
goal = Take more counters from the mat than you pay in.
setup = Everyone gets { $coins } counters. The mat's fields, 3 to 11, start empty.
turn =
    Throw both dice; the sum names a field. If it is empty, pay as many counters onto it as its number, and your turn ends.
    If it holds counters, take them; you may throw again. The 7 is the bank: there you always pay.

    With 2 or 12 you sweep every field, the bank too, and must throw again. If that throw is another 2 or 12, you pay onto every field
    from the 3 up, 63 in all, and your turn ends. Any other throw counts as usual.
    Whoever cannot pay in full gives what they have and is out.
end = After { $rounds } rounds, or as soon as one player is left, the most counters win. A tie shares the win.
example-1 = Anna pays 11 onto an empty field, Beat 7 into the bank, and Anna another 5. Then Beat throws eleven, takes those counters and stops.
label-bank = Bank
play-pay-pot = { $from } pays { $amount } onto the mat.
play-take-pot = { $to } takes { $amount } from the mat.
