title = Spoof
reminder =
    Hide matches in your fist, then guess the sum.
    Guess right to shed one. The last player loses.
goal = Guess right, and so get rid of your matches.
setup = Everyone takes { $matches } matches.
turn =
    Under the table, take any number of your matches into your fist, or none, and put the fist on the table.
    In turn, each guesses how many matches all the fists hold together. No number may be named twice;
    bluffing is allowed.

    Open your fists. Whoever hit the sum puts one of their matches away and guesses first in the next round.
    If nobody hit it, the lead moves on by one seat.
end = Whoever has no match left is safe, and the next player leads. The last one left loses.
example-1 = The fists hold 3 matches. Beat has guessed right: he puts one away and leads the next round.
choice-fist = { $player } hides { $value }.
say-total = The fists open. Sum: { $n }.
say-right = { $who } has guessed right and puts a match away.
play-out = { $player } is safe.
play-reveal = { "" }
