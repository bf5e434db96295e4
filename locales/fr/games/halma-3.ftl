title = Halma à trois
reminder =
    Un pas, ou une suite de sauts.
    Le premier qui remplit la pointe opposée gagne.
goal = Sois le premier à amener tes pions dans la pointe opposée de l'étoile.
setup = Place tes 15 pions dans une pointe. Une pointe sur deux reste vide : ce sont vos buts.
turn =
    Déplace un pion le long des lignes, dans n'importe quel sens. Soit il fait un pas vers un point voisin libre, soit
    il saute. Toute l'étoile t'est ouverte. Tu ne passes que si tu ne peux pas jouer.
rule-jump =
    Le pion franchit un pion voisin, ami ou adverse, et se pose sur le point libre juste derrière, en ligne droite. De là, tu peux
    sauter encore, même en changeant de direction, et t'arrêter quand tu veux. On ne prend jamais.
    .title = Saut
end =
    Tu gagnes si, après ton tour, tous les points de ton but sont occupés. Les pions adverses comptent, pourvu qu'il y
    ait au moins un des tiens. Après { $limit } tours chacun, qui a le plus de pions au but gagne ; en cas d'égalité,
    la victoire est partagée.
example-1 = Anna fait un pas. Elle allonge ainsi l'échelle de Beat, qui saute des pions des trois joueurs.
