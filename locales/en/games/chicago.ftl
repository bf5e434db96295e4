title = Chicago
reminder =
    { $high ->
        [false] Throw low, in no more throws than the opener.
       *[true] A 1 is 100, a 6 is 60. Throw no more often than the opener.
    }
    The worst takes a match. The last with matches loses.
goal = End up without matches.
setup = Put two matches per player in the pot, then take one away.
turn =
    The opener throws up to three times, and that sets everyone's limit. Keep any dice you like. If one throw
    shows [6][6], you may turn one into a [1], provided you throw the other again.

    { $high ->
        [false] Every die counts its pips, and the lowest sum is best.
       *[true] A 1 counts 100, a 6 counts 60, and the rest their pips. Higher is better.
    } A tie goes to whoever threw first. The worst player opens next.
rule-matches =
    The worst player takes a match. Once the pot has run out, the best puts one back instead, and whoever has none is
    safe and stops playing.
    .title = Matches
rule-sharp =
    .title = Three ones
end = The first to be safe wins. The last player left loses.
variant-hoch =
    .title = High
variant-tief = Only the pips count, and the lowest sum is best.
    .title = Low
    .turn = { turn }
variant-scharf = With [1][1][1] you put your matches back and are safe. The next player opens a new round.
    .title = Sharp
    .rule-sharp =
        Whoever stops on three ones puts their matches in the pot and is safe at once. The round ends there without a
        loser, and the next player opens.
variant-sequenz = In addition, a run beats any sum but [1][1][1]. The best is 4-5-6 (low game: 1-2-3).
    .title = Sharp with runs
    .reminder =
        Three ones beat a run, and a run beats any sum.
        The worst takes a match. The last with matches loses.
    .turn =
        The opener throws up to three times, and that sets everyone's limit. Keep any dice you like. If one throw
        shows [6][6], you may turn one into a [1], provided you throw the other again.

        Three ones are best. Then come the runs, { $high ->
            [false] from 1-2-3 up to 4-5-6. Other throws count their pips, and a lower sum is better.
           *[true] from 4-5-6 down to 1-2-3. In other throws a 1 counts 100, a 6 counts 60, and the rest their pips; a higher sum is better.
        } A tie goes to whoever threw first. The worst player opens next.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna turns a 6 into a 1 and opens with 165. Beat makes 164, and takes a match.
choice-flip = { $player } { $value ->
    [true] turns a 6 into a 1.
   *[false] turns no 6.
}
say-result = { $player } makes { $n } in { $throws ->
    [one] one throw
   *[other] { $throws } throws
}.
say-chicago = Chicago!
say-takes = { $who } takes a match and now has { $n }.
say-returns = { $who } puts { $n ->
    [0] their last match back
   *[other] a match back and now has { $n }
}.
play-out = { $player } is safe.
name-flip = Turn a 6
tip = Stop if you open with a 1 and a 6: at most { $beaten } throws in 100 beat that.
param-high = High throws win
