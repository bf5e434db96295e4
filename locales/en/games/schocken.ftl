title = Schocken
reminder =
    The worst throw takes counters, as many as the best is worth.
    With all { $stock } you lose a half; the two losers play a final.
goal = Take as few counters as you can.
turn =
    The opener throws up to three times, and that sets everyone's limit. Choose afresh each time which dice to keep. If one throw
    shows [6][6], you may turn one into a [1]; of three sixes, two. You must then throw the remaining six again, so not on your last throw.
rule-ranking =
    | [1][1][1] | Schock out | all |
    | [1][1][6] … | Schock 6 | 6 |
    | [1][1][2] | Schock 2 | 2 |
    | [6][6][6] … | General | 3 |
    | [4][5][6] … | Straight | 2 |
    | [6][6][5] … | Number | 1 |

    Within a kind the higher wins, and in a tie the earlier. A number is read with its highest die first: 665. { $natural ->
        [false] Generals and straights may be put together over several throws.
       *[true] A general or straight must fall in one throw; otherwise it is a number.
    }
    .title = Ranking and worth
rule-counters =
    The worst player takes what the best throw is worth, and opens next. The counters come from the pot, as far as it has
    them. Once it is empty they come from the best player, and whoever has none sits out the half. After a Schock out, the worst
    takes all { $stock }.
    .title = Counters
end =
    Whoever has all { $stock } loses the half, puts them back and opens the second. Lose both, and you lose the game.
    Otherwise the two losers play a final in the same way.
label-schock-out = Schock out
label-schock = Schock
label-general = General
label-straight = Straight
label-plain = Number
label-final = Final
example-1 = Anna turns a 6. Her Schock 4 beats Beat's straight, so he takes 4 counters.
choice-flip = { $player } { $value ->
    [true] turns all sixes but one into ones.
   *[false] turns no 6.
}
say-schock-out = Schock out!
say-half = { $who } has all the counters.
say-final = { $one } and { $other } play the final.
play-out = { $player } is safe.
name-flip = Turn sixes
tip = Go for ones: three throws make a Schock { $thrice } times in 100.
    .unit = Turns in 100 with a Schock
param-stock = Counters in play
param-natural = General and straight in one throw only
