title = Silent Jule
reminder =
    One throw: if it is your next number, cross it off.
    Whoever speaks starts again.
    The first to finish wins.
rule-silence = While the game lasts, nobody says a word. Whoever does speak loses all their progress, and starts again at 1 on a new row.
    .title = Silence
example-1 = Beat crosses off the 1 and the 2, and leads. He must not cheer, or he would have to start again.
