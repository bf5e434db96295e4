title = Jule
reminder =
    One throw a turn.
    If it is your next number, cross it off.
    The first to finish wins.
goal = Be the first to climb from 1 up to 6, and back down again.
setup = Everyone takes a slip with the numbers from 1 to 6 and from 6 to 1.
turn =
    Throw once. If you get exactly the next number on your slip, cross it off; any other is no use to you. Either way,
    pass the die on. You need the 6 twice: for the way up, and for the way down.
end = Whoever crosses off their last 1 wins at once.
example-1 = Anna crosses off the 1. Her 3 comes too soon, but then she gets the 2. Beat's 2 comes too soon as well: he needs the 1 first.
tip = Don't give up if the 1 keeps you waiting.
    .more = With two players, even from 0–3 down, you still win { $comeback } games in 100.
    .unit = Wins in 100, by numbers crossed off
