title = Gendarmes et voleurs
reminder =
    Un pas en diagonale, ou saute l'adversaire.
    Le premier qui remplit le camp opposé gagne.
goal = Sois le premier à occuper le camp adverse.
setup = Ton camp, ce sont les cases foncées de tes trois premières rangées. Places-y tes 12 pions. Les pions clairs commencent.
turn =
    Déplace un pion en diagonale sur une case voisine libre, en avant ou en arrière. Ou saute un pion adverse voisin
    pour te poser sur la case libre derrière lui, et continue tant que tu veux, même en zigzag. Tu ne sautes jamais
    tes propres pions, et on ne prend pas.
end =
    Tu gagnes si, après ton tour, le camp adverse est plein et que plus de la moitié des pions qui s'y trouvent sont à toi. Tu
    gagnes aussi si l'adversaire ne peut pas jouer. Après { $limit } tours chacun, qui a le plus de pions dans le
    camp adverse gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna saute en zigzag deux pions, qui restent en place. Beat fait un pas.
