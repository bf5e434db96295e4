## The heads of an evening's own pages.

night-programme = Soirée jeux
    .reminder =
        Jouez les manches dans cet ordre.
        Lisez la règle à voix haute avant chaque jeu.
night-seating = Plan de table
    .reminder =
        Placez-vous à votre table dans cet ordre.
        Le premier nom commence.
night-teams = Les équipes (crochets) se placent selon le jeu.
night-directory = Qui joue où?
    .reminder =
        Cherchez votre nom: il est suivi de votre table à chaque manche.
night-standings = Classement
    .reminder =
        Après chaque manche, notez vos points.
        Les ex æquo les partagent, pas les partenaires.

## Words on those pages.

night-bring = À apporter
night-round = Manche
night-table = Table
night-plays = Parties
night-luck = Hasard
night-skill = Adresse
night-place = Place
night-points = Points
night-total = Total
night-name = Nom
night-rank = Rang
night-starter = Commence
night-bye = Au repos
night-absent = Absence
night-result = Résultat
night-won = Gagnées
night-lost = Perdues
night-wins = Victoires
night-seconds = Deuxièmes places
night-shared = Places partagées
night-only-winner = Un seul gagnant
night-only-loser = Un seul perdant
night-others = tous les autres
night-tie = Égalité
night-ranking = Les parties d'une manche donnent un seul résultat.
night-round-number = Manche { $number }
night-round-numbers = Manches { $numbers }
night-table-number = Table { $number }
item-scissors = { $count ->
    [one] { $count } paire de ciseaux
   *[other] { $count } paires de ciseaux
}

## Who starts, what a table writes down, and who ranks first. `$plays` is the games of a round.

night-start-by-seating =
    Le premier nom du plan de table commence, même si la règle en décide autrement. À chaque nouvelle
    partie, c'est au nom ou à l'équipe qui suit.
    .title = Qui commence
night-start-by-programme =
    Le programme dit qui commence, même si la règle en décide autrement. À chaque nouvelle partie,
    c'est à la personne ou à l'équipe qui suit.
    .title = Qui commence
night-start-side = Qui commence prend le camp qui joue en premier.
night-result-highest = { $plays ->
    [one] Notez les totaux et les places.
   *[other] Additionnez les totaux des { $plays } parties.
} Le plus haut total l'emporte.
night-result-lowest = { $plays ->
    [one] Notez les totaux et les places.
   *[other] Additionnez les totaux des { $plays } parties.
} Le plus bas total l'emporte.
night-result-wins = { $plays ->
    [one] Qui gagne est en tête et note 1; tous les autres notent 0.
   *[other] Comptez les victoires de chacun en { $plays } parties. Qui en a le plus l'emporte.
}
night-result-losses = { $plays ->
    [one] Qui perd est dernier et note 1; tous les autres notent 0.
   *[other] Comptez les défaites de chacun en { $plays } parties. Qui en a le moins l'emporte.
}
night-result-places = { $plays ->
    [one] Notez les places: 1 pour qui gagne, la même pour les ex æquo.
   *[other] Additionnez les places des { $plays } parties. La plus petite somme prend la place 1.
}
night-result-nothing = Cette manche ne compte pas pour le classement.
night-tie-on-paper =
    Les victoires départagent, puis les deuxièmes places, même partagées. Sinon, le rang est partagé.
night-tie-in-file =
    Les victoires départagent, puis les deuxièmes places, même partagées. Ensuite, l'ordinateur
    compare les scores. Sinon, le rang est partagé.

## For the terminal.

night-summary = { $people ->
    [one] { $people } personne
   *[other] { $people } personnes
}, environ { $minutes } minutes
night-to-bring = À apporter: { $things }.
night-repeats = { $count ->
    [0] Personne ne retrouve le même adversaire.
    [one] Dans un cas, deux personnes se retrouvent à la même table.
   *[other] Dans { $count } cas, deux personnes se retrouvent à la même table.
}
list-id = id
list-title = titre
list-players = joueurs
list-minutes = min
list-age = âge
list-skill = adresse
list-needs = matériel
list-stakes = mises
list-pad = { $title } (feuille de marque)
list-count = { $count ->
    [0] Aucun jeu ne convient. Retirez un filtre.
    [one] { $count } jeu
   *[other] { $count } jeux
}
new-next = Modifiez le fichier du jeu, puis essayez-le:
