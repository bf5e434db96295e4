title = Dames en coin
reminder =
    Avance, va de côté ou saute un pion adverse.
    Le premier qui remplit le coin opposé gagne.
goal = Sois le premier à occuper le coin adverse.
setup =
    Tournez le damier pour qu'un coin foncé pointe vers chacun. Place tes 9 pions sur les cases foncées de ton coin, en
    rangées de 1, 3 et 5. Les pions clairs commencent.
turn =
    Déplace un pion sur une case foncée voisine libre : en avant ou de côté, jamais en arrière. Dans ces mêmes
    directions, tu peux aussi sauter par-dessus un pion adverse voisin, si la case derrière lui est libre, et enchaîner
    les sauts. Le pion sauté reste en place. Tu ne sautes jamais par-dessus les tiens. Tu ne passes ton tour que si tu
    ne
    peux pas jouer.
end =
    Tu gagnes si, après ton tour, toutes les cases de départ adverses sont occupées, dont plus de la moitié par tes
    pions. Après { $limit } tours chacun, celui qui a le plus de pions dans le coin adverse gagne. En cas d'égalité, la
    victoire est partagée.
example-1 = Anna saute en avant, puis de côté. Beat fait un pas de côté.
