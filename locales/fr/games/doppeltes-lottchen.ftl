title = Double Charlotte
reminder =
    Un total commun ; les six se soustraient.
    Qui atteint { $limit } (dès cinq joueurs, { $crowd_limit }) sort.
goal = Reste en jeu pendant que le total commun monte.
turn =
    Vous tenez un seul total, qui part de 0. À ton tour, lance une fois les trois dés et ajoute leurs valeurs.
    Chaque six, lui, se soustrait, même en dessous de zéro. Note le nouveau total dans ta colonne.

    Si tu le portes à { $limit } ou plus, tu es éliminé, et le suivant repart de 0. Si vous commencez à cinq ou plus,
    la limite est de { $crowd_limit } pour toute la partie.
end = Le dernier joueur en lice gagne.
example-1 = Anna et Beat portent le total à 22. Le six de Chiara le ramène à 19, puis Anna monte à 30.
play-note = Le total est de { $points }.
