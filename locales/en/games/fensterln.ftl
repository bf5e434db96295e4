title = Windows
reminder =
    { $facade ->
        [true] Throw three dice three times: aim for 2, then 4, then 6.
       *[false] Three throws; only the { $window } counts.
    }
    Two hits score double, three triple. Most points wins.
goal = Throw the number whose pips make a window as often as you can.
turn =
    Throw three times. Only the 2 counts: the prison window. Add the pips of your hits; double the sum for two hits,
    and triple it for three. That makes 2, 8 or 18 points.
end = When everyone has had a turn, whoever has the most points wins. Tied players share the win.
variant-knast =
    .title = Prison
variant-bauern = Only the 4 counts. It scores 4, 16 or 36 points.
    .title = Farmhouse
    .turn =
        Throw three times. Only the 4 counts: the farmhouse window. Add the pips of your hits; double the sum for two hits,
        and triple it for three. That makes 4, 16 or 36 points.
variant-kirche = Only the 6 counts. It scores 6, 24 or 54 points.
    .title = Church
    .turn =
        Throw three times. Only the 6 counts: the church window. Add the pips of your hits; double the sum for two hits,
        and triple it for three. That makes 6, 24 or 54 points.
variant-fassade = Throw three dice three times. On the first throw the 2 counts, on the second the 4, and on the third the 6. Score each throw by itself, and add the three results.
    .title = Façade
    .turn =
        Throw all three dice three times. On the first throw only the 2 counts, on the second the 4, and on the third the
        6. Score each throw by itself: add the pips of your hits, double the sum for two hits, and triple it for three.
        Then add up the three results.
legend-hits = Hits
example-1 = Anna hits the 2 twice. Her pips count double, and score 8 points. Beat has only one window.
tip = Even one window is lucky: most turns bring none at all.
    .more = Only one turn in { $one_in } brings all three.
    .unit = Out of 100 turns
