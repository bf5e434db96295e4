title = Pinke-Pinke
reminder =
    Pay an empty field its number; clear a full one. A 7 always
    costs; 2 and 12 sweep the mat. Most counters wins.
goal = Collect the most counters.
setup = Everyone takes { $coins } counters. The mat's fields, 3 to 11, start empty.
turn =
    Throw both dice; the sum names a field. If it is empty, or is the bank (the 7), put that many counters on it, and
    your turn ends. Otherwise take its counters, and throw again if you like.

    With 2 or 12 you sweep every field, the bank too, and must throw again. If that throw is another 2 or 12, you pay
    onto every field from the 3 up, 63 counters in all, and your turn ends. Whoever cannot pay in full pays what they
    have and is out.
end =
    After { $rounds } rounds, or as soon as one player is left, whoever has the most counters wins. Tied players share
    the win.
example-1 = Anna pays 11 onto an empty field, Beat 7 into the bank, and Anna another 5. Then Beat throws eleven, takes those counters and stops.
label-bank = Bank
play-pay-pot = { $from } pays { $amount } onto the mat.
play-take-pot = { $to } takes { $amount } from the mat.
tip = Throw again? With { $few } full fields or fewer, you usually pay.
    .more = With { $many } full fields or more, you usually collect. Do not count the bank.
    .unit = Times in 100 that you pay, by full fields
