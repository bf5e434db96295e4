title = Le cinq gagnant
reminder =
    Fais 5, 10 ou 15 en cinq lancers au plus. Le plus
    rapide prend le pot ; le plus riche gagne.
goal = Remporte le pot en obtenant un multiple de cinq en moins de lancers que les autres.
setup = Chacun reçoit { $coins } jetons.
turn =
    Avant chaque manche, chacun met { $stake ->
        [one] un jeton
       *[other] { $stake } jetons
    } au pot. Celui qui ne peut pas payer donne ce qui lui reste et est éliminé. À ton tour, lance les trois dés jusqu'à
    obtenir une somme de 5, 10 ou 15. Tu as droit à cinq lancers au plus, sans dépasser le meilleur
    résultat de la manche. Note le nombre de tes lancers, ou 0 si tu échoues.

    Celui qui a réussi avec le moins de lancers prend le pot. Les ex æquo se le partagent et y laissent les jetons en
    trop. Si personne ne réussit, le pot reste en jeu.
end =
    Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. Le pot ne compte
    pour personne. En cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna réussit au troisième lancer. Beat y parvient dès le deuxième et prend le pot.
legend-needed = Lancers nécessaires
tip = Le dernier à jouer a souvent moins de lancers, mais il n'y perd rien.
    .more = À trois, chacun remporte en moyenne le même nombre de jetons.
