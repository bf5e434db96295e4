title = La roulette du sept
reminder =
    Mise sur le cœur ou l'étoile (le double), ou sur
    le 7 (le triple). Le plus riche gagne.
goal = Parie et gagne le plus de jetons.
setup =
    Chacun reçoit { $coins } jetons. Le tapis a trois cases : le 7, la colonne du cœur (2, 4, 6, 9, 11) et celle de
    l'étoile (3, 5, 8, 10, 12).
turn =
    Le premier joueur tient d'abord la banque. Tour à tour, les autres misent au moins un jeton sur une case, sans
    dépasser ce que la banque pourrait payer.

    La banque lance les deux dés. Si ta case sort, tu récupères le double de ta mise, ou le triple pour le 7. La banque
    ramasse les autres mises. Après { $throws } lancers, elle passe à gauche. Celui qui n'a plus de
    jetons est éliminé.
end =
    Quand chacun a tenu la banque, ou s'il ne reste qu'un joueur, le plus riche gagne. Les ex æquo se partagent la
    victoire.
example-1 = La banque fait 9 : cœur. Beat gagne 4 jetons, Chiara en perd 2.
choice-field = { $player } mise sur { $value ->
    [heart] la colonne du cœur
    [star] la colonne de l'étoile
   *[seven] le 7
}.
name-field = Case
name-heart = cœur
name-star = étoile
name-seven = sept
tip = Mise sur le cœur ou l'étoile plutôt que sur le 7.
    .more = À la longue, tu n'y perds qu'un jeton sur six, contre un sur deux avec le 7.
    .unit = Jetons récupérés, sur 100 misés
param-throws = Lancers par banquier
