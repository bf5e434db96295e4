## The heads of an evening's own pages.

night-programme = Game night
    .reminder =
        Play the rounds in this order.
        Read each rule card aloud before you start.
night-seating = Seating plan
    .reminder =
        Find your table for each round, and sit in this order.
        The first name starts.
night-teams = Partners share a bracket, and sit as their game requires.
night-directory = Who sits where
    .reminder =
        Find your name, and after it your table in each round.
night-standings = Standings
    .reminder =
        After each round, write down the points for your place.
        Those who tie share their points; partners do not.

## Words on those pages.

night-bring = To bring
night-round = Round
night-table = Table
night-plays = Games
night-luck = Luck
night-skill = Skill
night-place = Place
night-points = Points
night-total = Total
night-name = Name
night-rank = Rank
night-starter = Starts
night-bye = Sits out
night-absent = Not there
night-result = Result
night-won = Won
night-lost = Lost
night-wins = Wins
night-seconds = Second places
night-shared = Shared places
night-only-winner = Only a winner
night-only-loser = Only a loser
night-others = all others
night-tie = Equal totals
night-ranking = A round of several games gives one result.
night-round-number = Round { $number }
night-round-numbers = Rounds { $numbers }
night-table-number = Table { $number }
item-scissors = { $count ->
    [one] { $count } pair of scissors
   *[other] { $count } pairs of scissors
}

## Who starts, what a table writes down, and who ranks first. `$plays` is the games of a round.

night-start-by-seating =
    The first name on the seating plan starts, even if these rules choose another way. Each further
    game is started by the next name or team.
    .title = Who starts
night-start-by-programme =
    The programme says who starts, even if these rules choose another way. Each further game is
    started by the next player or team.
    .title = Who starts
night-start-side = Whoever starts takes the side that moves first.
night-result-highest = { $plays ->
    [one] Write down totals and places.
   *[other] Add up the totals of the { $plays } games.
} The highest total is first.
night-result-lowest = { $plays ->
    [one] Write down totals and places.
   *[other] Add up the totals of the { $plays } games.
} The lowest total is first.
night-result-wins = { $plays ->
    [one] Write 1 for the winner, who is first, and 0 for all others.
   *[other] Count who wins how many of the { $plays } games. The most wins are first.
}
night-result-losses = { $plays ->
    [one] Write 1 for the loser, who is last, and 0 for all others.
   *[other] Count who loses how many of the { $plays } games. The fewest losses are first.
}
night-result-places = { $plays ->
    [one] Write down the places: 1 for the winner, and the same for those who tie.
   *[other] Add up the places of the { $plays } games. The lowest sum gets place 1.
}
night-result-nothing = This round does not count in the standings.
night-tie-on-paper =
    More wins rank first, then more second places; shared ones count too. After that, the rank is
    shared.
night-tie-in-file =
    More wins rank first, then more second places; shared ones count too. Then the program compares
    the scores. After that, the rank is shared.

## For the terminal.

night-summary = { $people ->
    [one] { $people } person
   *[other] { $people } people
}, about { $minutes } minutes
night-to-bring = To bring: { $things }.
night-repeats = { $count ->
    [0] Nobody shares a table twice.
    [one] In one case, two people share a table again.
   *[other] In { $count } cases, two people share a table again.
}
list-id = id
list-title = title
list-players = players
list-minutes = min
list-age = age
list-skill = skill
list-needs = needs
list-stakes = stakes
list-pad = { $title } (score pad)
list-count = { $count ->
    [0] No game fits. Leave a filter out.
    [one] { $count } game
   *[other] { $count } games
}
new-next = Edit the game's file, and try it:
