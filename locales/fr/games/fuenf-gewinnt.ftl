title = Cinq gagne
reminder =
    Jusqu'à cinq lancers pour faire 5, 10 ou 15.
    Le plus rapide prend le pot.
goal = Fais plus vite que les autres une somme divisible par cinq.
setup = Chacun reçoit { $coins } jetons.
turn =
    Avant chaque manche, chacun met { $stake ->
        [one] un jeton
       *[other] { $stake } jetons
    } au pot ; qui ne le peut pas donne ce qui lui reste et est éliminé. Lance les trois dés jusqu'à faire 5, 10 ou 15 :
    cinq fois au plus, et pas plus souvent que le meilleur de la manche jusque-là. Note le nombre de tes lancers, ou 0 si tu échoues.

    Qui réussit avec le moins de lancers prend le pot. Les ex æquo le partagent, et le reste y demeure. Si personne ne réussit, tout le pot reste en jeu.
end = Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, le plus riche en jetons gagne. Le pot ne compte pour personne ; en cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna réussit au troisième lancer. Beat y parvient dès le deuxième et prend le pot.
