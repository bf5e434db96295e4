title = Le poker des suites
reminder =
    Trois lancers. Le pot va à la plus haute suite,
    puis à la plus rapide. Le plus riche gagne.
goal = Remporte le pot avec la plus haute suite, et termine avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons.
turn =
    Avant chaque manche, chacun met { $stake ->
        [one] un jeton
       *[other] { $stake } jetons
    } au pot. Celui qui ne peut pas payer { $stake ->
        [one] est éliminé
       *[other] donne ce qui lui reste et est éliminé
    }. À ton tour, lance les trois dés jusqu'à
    trois fois, en gardant ceux que tu veux. Il te faut une suite, c'est-à-dire trois valeurs qui se suivent, de 1-2-3 à
    4-5-6. Note son plus haut dé et le nombre de tes lancers.

    La plus haute suite prend le pot. Entre deux suites égales, celle qui a demandé le moins de lancers l'emporte. Si
    deux joueurs restent à égalité, ils se partagent le pot et y laissent le jeton en trop. S'ils sont davantage, ou si
    personne n'a de suite, le pot reste en jeu.
end =
    Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. Le pot ne compte
    pour personne. En cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna garde 4 et 5 et obtient le 3. Beat a besoin de trois lancers, mais sa suite est plus haute et prend le pot.
row-straights = Plus haut dé de la suite, puis lancers
play-note = { "" }
tip = Garde 4 et 5 plutôt que 5 et 6 : la suite se complète par les deux bouts.
    .more = Avec deux lancers de plus, tu la réussis { $open } fois sur 100, au lieu de { $closed }.
    .unit = Suites sur 100 tours
