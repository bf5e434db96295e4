title = Spoof
reminder =
    Hide matches in your fist, then guess the sum. If you are right,
    discard one. The last player with matches loses.
goal = Guess right, and so get rid of your matches.
setup = Everyone takes { $matches } matches.
turn =
    Under the table, hide any number of your matches in your fist, or none, and then hold it out. In turn, everyone
    guesses how many matches all the fists hold together. No number may be named twice; bluffing is allowed.

    Open your fists. Whoever guessed right puts one of their matches away and guesses first in the next round. If nobody
    did, the player who guessed second now goes first.
end = Whoever has no matches left is safe, and the player on their left guesses first. The last one left loses.
example-1 = The fists hold 3 matches. Beat has guessed right: he puts one away and guesses first in the next round.
choice-fist = { $player } hides { $value }.
say-total = The fists open. Sum: { $n }.
say-right = { $who } has guessed right and puts a match away.
play-out = { $player } is safe.
play-reveal = { "" }
tip = With three players, guess your own matches plus { $matches } in the first round.
    .more = If the other two choose at random, that is what they most often hold together.
    .unit = Matches in two fists, in 100 rounds
