title = Doubles with Three
reminder =
    { $dwindling ->
        [true] Three throws, with one die fewer each time.
       *[false] Throw all three dice three times.
    }
    Your best counts; a triple beats a double.
goal = Throw the best double or triple.
turn =
    Throw all three dice three times running. Only two or three dice alike count. A triple beats any double;
    otherwise the higher pips decide. Write them as a number: 55 for two fives, 222 for three twos. Your best throw counts.
end = When everyone has had a turn, the best throw wins; a tie shares the win.
variant-standard =
    .title = Basic game
variant-abnehmend = After the first throw and after the second, set aside one die of your choice. It stays there, and counts with the later throws.
    .title = Dwindling
    .turn =
        Throw three times: first all three dice, then two, then one. After the first throw and after the second, set aside
        one die of your choice. It stays there, and counts with the later throws.

        Only two or three dice alike count. A triple beats any double; otherwise the higher pips decide. Write them as a
        number: 55 for two fives, 222 for three twos. Your best throw counts.
example-1 = Anna's best throw is a double five. Beat's triple two beats it, and his own double six as well.
row-best = Best throw
