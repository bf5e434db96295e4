title = Quatre-vingt-et-un
reminder =
    Le plus faible prend la valeur du meilleur lancer.
    Pot vide : le premier à ne plus rien avoir gagne.
goal = Débarrasse-toi de tes jetons.
turn =
    Chacun à son tour lance trois dés. Le plus faible reçoit autant de jetons que vaut le meilleur lancer, ou ce qu'il
    reste à donner, puis ouvre. À égalité, il y a rampo : un lancer décide qui donne ou reçoit, sans changer l'enjeu.
rule-ranking =
    | Par ordre de force | Jetons |
    |---|---|
    | [4][2][1] | { $top } |
    | [1][1][1] | 7 |
    | [1][1][6] > [6][6][6] | 6 |
    | … [1][1][2] > [2][2][2] | … 2 |
    | [6][5][4] … [3][2][1] | 2 |
    | [6][6][5] … [2][2][1] | 1 |

    L'avant-dernière ligne est celle des suites. Le reste se lit comme un nombre, de 665 à 221, la nénette.
    .title = Combinaisons
rule-phases =
    À la charge, chacun lance une fois, et les { $stock } jetons viennent du pot. Quand il est vide, c'est la décharge : le meilleur
    donne les siens. Le premier lance jusqu'à trois fois en gardant les dés qu'il veut, les autres pas plus que lui.
    .title = Charge et décharge
end = Une fois le pot vide, celui qui n'a pas de jetons sort. Le ou les premiers sortis gagnent ; le dernier en jeu perd.
label-pot = Pot
label-charge = Charge
label-decharge = Décharge
legend-crown = Meilleur lancer
legend-sad = Plus faible lancer
example-1 = Décharge : le 4-2-1 d'Anna bat le 1-1-6 de Beat. Elle lui donne 10 jetons.
say-rampo = Rampo : un lancer départage les joueurs.
say-decharge = Le pot est vide, la décharge commence.
play-out = { $player } s'en sort.
tip = Garde 4 et 1 : en deux relances, le 2 sort { $twice } fois sur 100.
    .unit = Essais sur 100 qui font 4-2-1
param-stock = Jetons en jeu
param-top = Jetons pour le meilleur lancer
