title = Gendarmes et voleurs
reminder =
    Un pas en diagonale, ou saute un pion adverse.
    Le premier qui remplit le camp opposé gagne.
goal = Sois le premier à occuper le camp adverse.
setup =
    Place tes 12 pions sur les cases foncées de tes trois premières rangées : c'est ton camp. Les pions clairs
    commencent.
turn =
    Déplace un pion en diagonale sur une case voisine libre, en avant ou en arrière. Tu peux aussi sauter par-dessus un
    pion adverse voisin, si la case derrière lui est libre, et enchaîner les sauts, même en zigzag. Le pion sauté reste
    en place. Tu ne sautes jamais par-dessus les tiens.
end =
    Tu gagnes si, après ton tour, le camp adverse est plein et que plus de la moitié des pions qui s'y trouvent sont à
    toi. Tu gagnes aussi si l'adversaire ne peut pas jouer. Après { $limit } tours chacun, celui qui a le plus de pions
    dans le camp adverse gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna saute en zigzag par-dessus deux pions, qui restent en place. Beat fait un pas.
tip = Avance en rangs serrés : chaque trou aide l'adversaire à sauter.
param-limit = Maximum de tours par joueur
