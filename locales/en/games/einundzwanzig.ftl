title = Twenty-One
reminder =
    Each 1 earns a stroke. Count everyone's strokes together:
    whoever makes stroke { $marathon ->
        [true] 42
       *[false] 21
    } wins.
goal = Everyone's ones are counted together: be the player who throws the twenty-first.
turn =
    Throw once and pass the die on. For a 1, make a stroke by your name. Count everyone's strokes together, aloud.
rule-sprint =
    .title = Sprint
end = Whoever makes stroke 21 wins at once, however few of the strokes are their own.
variant-standard =
    .title = Plain
variant-marathon =
    Keep counting: only stroke 42 wins. If the player who made stroke 21 also makes stroke 40, they throw three more
    times at once. Each 1 among those throws counts.
    .title = Marathon
    .goal = Everyone's ones are counted together: be the player who throws the forty-second.
    .rule-sprint =
        Remember who makes stroke 21. If that player also makes stroke 40, they throw three more times at once. Each 1
        among those throws counts.
    .end = Whoever makes stroke 42 wins at once, however few of the strokes are their own.
say-count = The count is now { $n }.
say-sprint = { $player } may throw three more times.
example-1 = Near the end, Anna makes stroke 20. Beat makes the next and wins, though Anna has more strokes.
