title = Greedy Jack
reminder =
    Empty field: lay a counter. One there: take it.
    What lies on the 7 stays there.
goal = Be the last to have counters.
setup = Put Jack in the middle. Everyone takes { $coins } counters.
turn =
    Throw two dice and find the field with their sum. If it is empty, lay a counter on it. If one lies there already, take it.
    Only on the 7 must you always lay one: what Jack has swallowed, he never gives back.
end = Whoever lays down their last counter is out. The last one left wins.
example-1 = Anna lays a counter on the 9. Then both feed Jack with a 7. Beat throws the 9 and takes Anna's counter.
label-belly = swallowed
play-pay-pot = { $from } lays a counter on the field.
play-take-pot = { $to } takes the counter from the field.
