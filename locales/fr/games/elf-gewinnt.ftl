title = Le onze gagnant
reminder =
    11 : prends le pot. 12 : double-le. Sinon, paie
    l'écart jusqu'à 11. Le plus riche gagne.
goal = Fais 11 pour rafler le pot, et termine avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons et en met { $ante } au pot.
turn =
    À ton tour, lance les deux dés une fois. Avec 11, tu prends le pot, puis chacun y remet { $ante } jetons. Avec 12,
    tu mets au pot autant de jetons qu'il en contient. Avec moins de 11, tu y mets la différence entre ta somme et 11.
    Si tu ne peux pas tout payer, donne ce qui te reste : tu es éliminé.
end =
    Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. Le pot ne compte
    pour personne. En cas d'égalité, la victoire est partagée.
example-1 = Anna paie 4 jetons, Beat 2. Puis Anna fait onze et prend les 30 jetons ; tous deux misent de nouveau.
