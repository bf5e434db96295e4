title = Onze gagne
reminder =
    Le 11 prend le pot, le 12 le double.
    Sinon, paie ce qui manque pour faire 11.
goal = Fais 11 et rafle le pot.
setup = Chacun reçoit { $coins } jetons et en met { $ante } au pot.
turn =
    À ton tour, lance une fois les deux dés. Avec 11, tu prends le pot, et tous misent de nouveau { $ante } jetons.
    Avec 12, tu verses autant que le pot contient. En dessous de 11, tu paies un jeton par point manquant.
    Qui ne peut pas tout payer donne ce qui lui reste et est éliminé.
end = Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, le plus riche en jetons gagne. Le pot ne compte pour personne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna paie 4 jetons, Beat 2. Puis Anna fait onze et prend les 30 jetons ; tous deux misent de nouveau.
