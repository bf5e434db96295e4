title = Chicago
reminder =
    { $high ->
        [false] Throw as few pips as you can.
       *[true] A 1 counts 100, a 6 counts 60.
    }
    The opener sets the throws: three at most.
goal = Take no matches, or be the first to get rid of them.
setup = Put two matches per player in the pot, and take one out again.
turn =
    The opener throws up to three times; the others may throw no more often than the opener did. Before each new throw, keep any dice you like.
    If two sixes fall in one throw and you throw on, you may turn one into a 1; the other goes back in the cup.

    { $high ->
        [false] Every die counts its pips, and the lowest sum is best.
       *[true] A 1 counts 100, a 6 counts 60, and the rest their pips. The highest sum is best.
    } In a tie the earlier player is ahead. The worst result loses the round, and its thrower opens the next.
rule-matches =
    The loser of a round takes a match. Once the pot has run out, the best player of each round puts one back instead.
    From then on, whoever has none is safe.
    .title = Matches
rule-sharp =
    .title = Three ones
end = The first to be safe wins, alone or with others. The last player left loses.
variant-hoch =
    .title = High
variant-tief = Every die counts only its pips, and the lowest sum is best.
    .title = Low
    .turn = { turn }
variant-scharf = Whoever stops on three ones puts their matches in the pot and is safe at once. The round breaks off, and the next player opens. You may play high or low.
    .title = Sharp
    .rule-sharp =
        Whoever stops on three ones puts their matches in the pot and is safe at once. The round breaks off without a
        loser, and the next player opens.
variant-sequenz = As the sharp game, but just below three ones come the runs: from 4-5-6 down or, in the low game, from 1-2-3 up.
    .title = Sharp with runs
    .reminder =
        Three ones beat a run, and a run beats any sum.
        The opener sets the throws: three at most.
    .turn =
        The opener throws up to three times; the others may throw no more often than the opener did. Before each new throw, keep any dice you like.
        If two sixes fall in one throw and you throw on, you may turn one into a 1; the other goes back in the cup.

        Three ones are best. Then come the runs, { $high ->
            [false] from 1-2-3 up to 4-5-6. Other throws count their pips, and a lower sum is better.
           *[true] from 4-5-6 down to 1-2-3. In other throws a 1 counts 100, a 6 counts 60, and the rest their pips; a higher sum is better.
        } In a tie the earlier player is ahead. The worst result loses the round, and its thrower opens the next.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna turns one of her sixes into a 1 and opens with 165 in two throws. Beat makes only 164 in his two, and takes a match.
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
