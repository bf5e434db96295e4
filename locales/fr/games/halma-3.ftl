title = Halma à trois
reminder =
    Fais un pas, ou enchaîne des sauts.
    Le premier qui remplit la pointe opposée gagne.
goal = Sois le premier à amener tes pions dans la pointe opposée de l'étoile.
setup =
    Chacun place ses 15 pions dans une pointe de l'étoile, en laissant une pointe vide entre deux joueurs. La pointe
    opposée à la tienne est ton arrivée.
turn =
    Déplace un pion le long des lignes, dans n'importe quel sens. Soit il fait un pas vers un point voisin libre, soit
    il saute. Tu peux traverser toutes les pointes. Tu ne passes ton tour que si tu ne peux pas jouer.
rule-jump =
    Ton pion saute par-dessus un pion voisin, de n'importe quelle couleur, et se pose sur le point libre juste derrière,
    en ligne droite. De là, tu peux sauter encore, même en changeant de direction, et t'arrêter quand tu veux. Les pions
    sautés restent en place.
    .title = Saut
end =
    Tu gagnes si, après ton tour, tous les points de ton arrivée sont occupés. Les pions adverses qui s'y trouvent
    comptent aussi, pourvu qu'un des tiens au moins y soit. Les autres continuent pour la deuxième place. Après
    { $limit } tours chacun, celui qui a le plus de pions à l'arrivée gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna fait un pas. Elle offre ainsi un saut de plus à Beat, qui franchit des pions des trois couleurs.
tip = Pour bloquer une série de sauts, occupe sa première étape.
param-limit = Maximum de tours par joueur
