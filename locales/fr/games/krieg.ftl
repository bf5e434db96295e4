title = Guerre
reminder =
    Un pas en diagonale, sans sauter.
    Un pion cerné d'adversaires quitte le damier.
goal = Encercle des pions adverses isolés et garde plus de pions que l'adversaire.
setup = Place tes 12 pions sur les cases foncées de tes trois premières rangées. Les pions clairs commencent.
turn = Déplace un pion en diagonale sur une case voisine libre, en avant ou en arrière. On ne saute pas.
rule-capture =
    Si ton coup occupe la dernière case foncée voisine d'un pion adverse et que tes pions tiennent aussi toutes les
    autres, tu le prends. Il faut quatre pions au centre, deux au bord, un dans le coin. Si tu en encercles plusieurs
    à la fois, choisis-en un.
    .title = Prise
end =
    Tu perds si tu n'as plus de pion ou si tu ne peux pas jouer. Après { $patience } tours chacun sans prise, qui a le
    plus de pions gagne ; à égalité, la partie est nulle.
example-1 = Anna occupe la quatrième case voisine et prend le pion de Beat.
