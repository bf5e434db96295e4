title = Le onze gagnant
reminder =
    11 : prends le pot. 12 : double-le. Sinon, paie
    l'écart jusqu'à 11. Le plus riche gagne.
goal = Fais 11 pour rafler le pot, et termine avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons et en met { $ante } au pot.
turn =
    À ton tour, lance les deux dés une fois :
    - Moins de 11 : mets au pot la différence entre ta somme et 11.
    - 11 : prends le pot. Chacun y remet { $ante } jetons.
    - 12 : mets au pot autant de jetons qu'il en contient.

    Si tu ne peux pas tout payer, donne ce qui te reste : tu es éliminé.
end =
    Après { $rounds } manches, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. Le pot ne compte
    pour personne. En cas d'égalité, la victoire est partagée.
example-1 = Anna paie 4 jetons, Beat 2. Puis Anna fait onze et prend les 30 jetons ; tous deux misent de nouveau.
example-3 =
    À trois, le pot contient 36 jetons. Il manque 4 à Anna pour faire onze, Beat double le pot et Chiara le rafle.
tip = Plus d'un joueur sur deux ne fait aucun 11 en { $rounds } manches.
    .more = Cette somme ne sort en moyenne qu'une fois sur { $one_in }.
    .unit = Sur 100 joueurs, combien font 11
row-held = Jetons après la manche
play-note = { "" }
param-ante = Mise au pot
