title = Feuille de trèfle
reminder =
    De 3 à 6 : deux jetons pour toi.
    2 ou 12 : un pour chacun des autres.
goal = Prends dans le pot plus de jetons que tes deux adversaires.
setup = Mettez 11 jetons au pot.
turn =
    À ton tour, lance une fois les deux dés. Avec une somme de 3 à 6, prends deux jetons. Avec 2 ou 12,
    les deux autres en prennent un chacun. De 7 à 11, rien ne se passe.
end =
    Quand il ne reste qu'un jeton au pot, comptez. Si deux joueurs sont en tête à égalité, ils le jouent aux dés jusqu'à ce que l'un fasse la plus haute somme.
    Qui a le plus de jetons gagne. Qui en a le moins perd ; il peut y avoir deux perdants.
example-1 = Le double six de Beat ne profite qu'aux autres. À la fin, Anna a le plus de jetons et Beat le moins.
