## The ranking of an evening or a season: its head and its columns.

standings-title = Standings
standings-so-far = Not yet final
standings-rank = Rank
standings-name = Name
standings-total = Total
standings-wins = Wins
standings-seconds = 2nd places
standings-scores = Scores
standings-by-round = Points by round
standings-by-evening = Points by evening
standings-if-tied = In a tie

## The notes under the ranking.

standings-rounds = Rounds
standings-evenings = Evenings
standings-evening-number = Evening { $number }
standings-points = Points
standings-place = { $place ->
    [1] win at the table
    [2] second place
    [3] third place
   *[4] fourth place
}
standings-further-places = further places
standings-shared-place = shared place: the average
standings-bye = bye: average points
standings-missed = not there
standings-open = still open
standings-ties = Ties
standings-seconds-in-full = Second places
standings-tie-rule = More wins rank first (shared ones count), then more second places, then better scores in the games. Circles show what decided. If all is equal, the rank is shared.
standings-scores-rule = 70% means: on average, better than 70 in 100 scores that a computer gets in the same games.
standings-tie-mark = broke a tie on points: wins count first, then second places, then scores
standings-still-open = Still open: { $rounds }.
standings-round-numbers = { $count ->
    [one] round { $numbers }
   *[other] rounds { $numbers }
}
standings-table-numbers = { $count ->
    [one] table { $numbers }
   *[other] tables { $numbers }
}

## A certificate. Its sentence goes on from the person's name, and must fit anybody.

standings-certificate = Certificate
standings-event = Event
standings-date = Date
standings-signature = For the organisers
certificate-rank = { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
} place
certificate-sentence = took { NUMBER($rank, type: "ordinal") ->
    [1] first
    [2] second
    [3] third
    [one] { $rank }st
    [two] { $rank }nd
    [few] { $rank }rd
   *[other] { $rank }th
} place{ $people ->
    [one] {""}
   *[other] {" "}among { $people } players
}, with { $gains } { $span }.
certificate-points = { $points ->
    [one] one point
   *[other] { $points } points
}
certificate-wins = { $wins ->
    [one] one win
   *[other] { $wins } wins
}
certificate-rounds = { $count ->
    [one] in one round
   *[other] in { $count } rounds
}
certificate-evenings = { $count ->
    [one] on one evening
   *[other] over { $count } evenings
}
