title = Twenty-One
reminder =
    Each 1 moves the shared counter on by one field.
    Whoever moves it to field { $marathon ->
        [true] 42
       *[false] 21
    } wins.
goal = Everyone's ones are counted together: be the player who throws the twenty-first.
turn =
    Put one counter for everyone on the starting field. Throw once and pass the die on. For a 1, move the counter on by
    one field.
rule-sprint =
    .title = Sprint
end = Whoever moves the counter to field 21 wins at once.
variant-standard =
    .title = Plain
variant-marathon =
    Keep counting: only field 42 wins. If the player who reached field 21 also reaches field 40, they throw three more
    times at once. Each 1 among those throws counts.
    .title = Marathon
    .goal = Everyone's ones are counted together: be the player who throws the forty-second.
    .rule-sprint =
        Remember who reaches field 21. If that player also reaches field 40, they throw three more times at once. Each 1
        among those throws counts.
    .end = Whoever moves the counter to field 42 wins at once.
say-count = The count is now { $n }.
say-sprint = { $player } may throw three more times.
example-1 = Near the end, Anna reaches field 20. Beat throws the next one and wins, though Anna has thrown more of them.
play-score = { "" }
tip = Whoever moves the counter to field 20 is the least likely to win.
    .more = With four players, they win only { $mover } games in 100, while the next to throw wins { $next }.
    .unit = Wins in 100, by order of play from field 20
