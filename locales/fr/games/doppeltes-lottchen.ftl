title = Double Charlotte
reminder =
    Un total commun ; les six se soustraient.
    Qui atteint { $limit } (dès cinq joueurs, { $crowd_limit }) sort.
goal = Reste en jeu pendant que le total commun monte.
turn =
    Vous tenez un seul total, qui part de 0. À ton tour, lance une fois les trois dés et ajoute leurs valeurs.
    Chaque six, lui, se soustrait, même en dessous de zéro. Annonce le nouveau total.

    Si tu le portes à { $limit } ou plus, tu le notes et tu es éliminé ; le suivant repart de 0. Si vous commencez à cinq ou plus,
    la limite est de { $crowd_limit } pour toute la partie.
end = Le dernier joueur en lice gagne.
example-1 = Anna et Beat portent le total de quarante à 62. Le six de Chiara le ramène à 59. Puis Anna monte à 70 et est éliminée.
say-total = Le total est de { $n }.
play-note = { "" }
row-exit = Éliminé à
