title = Poker-Straight
reminder =
    Jusqu'à trois lancers pour faire une suite.
    La plus haute gagne ; à égalité, la plus rapide.
goal = Remporte le pot avec la plus haute suite.
setup = Chacun reçoit { $coins } jetons.
turn =
    Avant chaque manche, chacun met { $stake ->
        [one] un jeton
       *[other] { $stake } jetons
    } au pot ; qui ne le peut pas donne ce qui lui reste et est éliminé. Lance jusqu'à trois fois, en gardant les dés que tu veux avant de relancer.
    Seules comptent trois valeurs qui se suivent, de 1-2-3 à 4-5-6. Note ta suite et, à côté, le nombre de tes lancers.

    La plus haute suite prend le pot ; à suites égales, celle faite en moins de lancers. Deux ex æquo partagent, et le reste demeure au pot.
    S'ils sont davantage, ou si personne n'a de suite, tout le pot reste en jeu.
end = Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, le plus riche en jetons gagne. Le pot ne compte pour personne ; en cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna garde 4 et 5 et obtient le 3. Beat a besoin de trois lancers, mais sa suite est plus haute et prend le pot.
