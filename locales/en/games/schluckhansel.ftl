title = Greedy Jack
reminder =
    Put a counter on an empty field, or take the one there.
    A 7 always costs one. The last player with counters wins.
goal = Be the last player with counters.
setup = Put the mat with Jack on it in the middle. Everyone takes { $coins } counters.
turn =
    Throw two dice and find the field with their sum. If it is empty, put a counter on it. If there is one there
    already, take it. The 7 is different, and always costs you a counter: what Jack has swallowed, he never gives back.
end = Whoever puts down their last counter is out. The last one left wins.
example-1 = Anna puts a counter on the 9. Then both feed Jack with a 7. Beat throws the 9 and takes Anna's counter.
label-belly = swallowed
play-pay-pot = { $from } puts a counter on the field.
play-take-pot = { $to } takes the counter from the field.
tip = Let the others go first: with four players, the last wins most often.
    .more = The first player finds only empty fields, and is sure to pay.
    .unit = Wins in 100 games for four
