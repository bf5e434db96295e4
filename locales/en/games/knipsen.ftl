title = Flicking
reminder =
    Press the die's edge till it jumps; score the pips.
    { $race ->
        [true] The first to { $target } points wins.
       *[false] The highest total wins.
    }
goal = Flick the most points.
turn =
    There is no throwing here. Put the die on the table, and press one of its top edges with your forefinger until it
    jumps away. If it only slides, flick again. Write down the pips that it then shows, and pass it on.
end = After { $rounds } rounds, the highest total wins. Tied players share the win.
variant-runden =
    .title = By rounds
variant-ziel = Rounds are not counted. Whoever has { $target } points or more wins at once.
    .title = To a target
    .goal = Be the first to flick { $target } points.
    .end = Keep adding up your pips. Whoever has { $target } points or more wins at once.
example-1 = Anna flicks 3 and 5, and Beat 6 and 1. After two rounds, Anna leads by 8 to 7.
play-throw = { $player } flicks { $dice }.
tip = Play by rounds if you can: a race to a target favours whoever starts.
    .more = With two players, whoever flicks first then wins { $first } games in 100.
param-target = Target in a race
