title = Dame en coin
reminder =
    En avant ou de côté ; ne saute que l'adversaire.
    Le premier qui remplit le coin opposé gagne.
goal = Sois le premier à occuper le coin adverse.
setup =
    Tournez le damier pour qu'un coin foncé pointe vers chacun. Places-y tes 9 pions sur les cases foncées, en rangs
    de 1, 3 et 5. Les pions clairs commencent.
turn =
    Déplace un pion sur une case foncée voisine libre : en avant ou de côté, jamais en arrière. Ou saute, dans ces
    directions, un pion adverse voisin pour te poser sur la case libre derrière lui, et continue tant que tu veux. Tu
    ne sautes jamais tes propres pions, et on ne prend pas. Tu ne passes que si tu ne peux pas jouer.
end =
    Tu gagnes si, après ton tour, toutes les cases de départ adverses sont occupées, et plus de la moitié par toi.
    Après { $limit } tours chacun, qui a le plus de pions dans le coin adverse gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna saute en avant, puis de côté. Beat fait un pas de côté.
