title = Silent Jule
reminder =
    One throw: if it is your next number, cross it off.
    Whoever speaks starts again.
    The first to finish wins.
rule-silence = While the game lasts, nobody says a word. Whoever does speak loses all their progress, and starts again at 1 on a new row.
    .title = Silence
example-1 = Beat crosses off the 1 and the 2, and leads. He must not cheer, or he would have to start again.
tip = A single word at the halfway mark nearly always costs you the game.
    .more = With two players, if the other has crossed off the first 6, you win only { $halfway } games in 100.
