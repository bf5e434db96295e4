title = Le trèfle
reminder =
    De 3 à 6, prends deux jetons ; avec 2 ou 12, les
    autres en prennent un. Le plus riche gagne.
goal = Prends dans le pot plus de jetons que tes deux adversaires.
setup = Mettez 11 jetons au pot.
turn =
    À ton tour, lance les deux dés une fois. La somme décide :
    - De 3 à 6 : prends deux jetons au pot.
    - 2 ou 12 : tes deux adversaires en prennent un chacun.
    - De 7 à 11 : rien ne se passe.
end =
    La partie s'arrête quand il ne reste qu'un jeton au pot. Si deux joueurs sont alors en tête à égalité, ils lancent
    chacun les dés, et la plus haute somme remporte ce jeton ; à sommes égales, ils relancent. Celui qui a le plus de
    jetons gagne. Celui qui en a le moins perd ; il peut y avoir deux perdants.
example-1 = Le double six de Beat ne profite qu'aux autres. À la fin, Anna a le plus de jetons et Beat le moins.
example-3 = Le double six de Beat ne profite qu'aux autres. À la fin, Anna a le plus de jetons et Beat le moins.
tip = Commencez à tour de rôle, car le premier gagne le plus souvent.
    .unit = Victoires sur 100 parties
