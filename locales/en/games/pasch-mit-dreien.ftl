title = Doubles and Triples
reminder =
    { $dwindling ->
        [true] Three throws, with one die fewer each time.
       *[false] Throw all three dice three times.
    }
    The best throw wins; a triple beats any double.
goal = Throw the best double or triple.
turn =
    Throw all three dice three times running. Only a double or a triple counts: two or three dice alike. A triple beats
    any double; otherwise the higher number is better. Write each throw as a number: 55 for two fives, 222 for three
    twos, 0 for no double. Your best throw counts.
end = When everyone has had a turn, the best throw wins; tied players share the win.
variant-standard =
    .title = Basic game
variant-abnehmend =
    After the first throw and after the second, set aside one die of your choice. It stays as it is, and counts as part
    of your later throws.
    .title = Dwindling
    .turn =
        Throw three times: first all three dice, then two, then one. After the first throw and after the second, set
        aside one die of your choice. It stays as it is, and counts as part of your later throws.

        Only a double or a triple counts: two or three dice alike. A triple beats any double; otherwise the higher
        number is better. Write each throw as a number: 55 for two fives, 222 for three twos, 0 for no double. Your best throw counts.
example-1 = Anna's best throw is a double five. Beat's triple two beats it, and his own double six as well.
row-best = Best throw
tip = In a game for four, even a double five is usually beaten.
    .more = It stays unbeaten in { $five } games out of 100, and a double six in { $six }.
    .unit = Unbeaten in 100 games for four
