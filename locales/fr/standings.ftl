## The ranking of an evening or a season: its head and its columns.

standings-title = Classement
standings-so-far = Provisoire
standings-rank = Rang
standings-name = Nom
standings-total = Total
standings-wins = Victoires
standings-seconds = 2es places
standings-scores = Scores
standings-by-round = Points par manche
standings-by-evening = Points par soirée
standings-if-tied = En cas d'égalité

## The notes under the ranking.

standings-rounds = Manches
standings-evenings = Soirées
standings-evening-number = Soirée { $number }
standings-points = Points
standings-place = { $place ->
    [1] victoire à la table
    [2] deuxième place
    [3] troisième place
   *[4] quatrième place
}
standings-further-places = places suivantes
standings-shared-place = place partagée: la moyenne
standings-bye = repos: points moyens
standings-missed = absence
standings-open = en attente
standings-ties = Égalité
standings-seconds-in-full = Deuxièmes places
standings-tie-rule = Les victoires (même partagées) départagent, puis les deuxièmes places, puis les scores dans les jeux. Les cercles montrent ce qui a décidé. Si tout est égal, le rang est partagé.
standings-scores-rule = 70% veut dire: en moyenne, mieux que 70 scores sur 100 d'un ordinateur aux mêmes jeux.
standings-tie-mark = a départagé à points égaux: les victoires, puis les deuxièmes places, puis les scores
standings-still-open = En attente: { $rounds }.
standings-round-numbers = { $count ->
    [one] manche { $numbers }
   *[other] manches { $numbers }
}
standings-table-numbers = { $count ->
    [one] table { $numbers }
   *[other] tables { $numbers }
}

## A certificate. Its sentence goes on from the person's name, and must fit anybody.

standings-certificate = Diplôme
standings-event = Événement
standings-date = Date
standings-signature = Pour l'organisation
certificate-rank = { $rank ->
    [1] { $rank }er
   *[other] { $rank }e
} rang
certificate-sentence = a obtenu le { $rank ->
    [1] premier
    [2] deuxième
    [3] troisième
   *[other] { $rank }e
} rang{ $people ->
    [one] {""}
   *[other] {" "}parmi { $people } personnes
}, avec { $gains } { $span }.
certificate-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
certificate-wins = { $wins ->
    [one] une victoire
   *[other] { $wins } victoires
}
certificate-rounds = { $count ->
    [1] en une manche
    [one] en { $count } manche
   *[other] en { $count } manches
}
certificate-evenings = { $count ->
    [1] en une soirée
    [one] en { $count } soirée
   *[other] en { $count } soirées
}
