title = Jeannot le glouton
reminder =
    Case vide : pose un jeton. Case pleine : prends-le.
    Le 7 garde tout. Le dernier en jeu gagne.
goal = Sois le dernier à avoir des jetons.
setup = Placez le tapis de Jeannot au milieu de la table. Chacun reçoit { $coins } jetons.
turn =
    Lance les deux dés et cherche la case de leur somme. Si elle est vide, poses-y un jeton. S'il y en a déjà un,
    prends-le. La case 7 est le ventre de Jeannot : tu y poses toujours un jeton, car ce qu'il a avalé, il ne le rend
    jamais.
end = Celui qui pose son dernier jeton est éliminé. Le dernier joueur en jeu gagne.
example-1 = Anna pose un jeton sur le 9. Puis tous deux nourrissent Jeannot avec un 7. Beat fait 9 et prend le jeton d'Anna.
label-belly = avalé
play-pay-pot = { $from } pose un jeton sur la case.
play-take-pot = { $to } prend le jeton de la case.
tip = À quatre, c'est le dernier à lancer qui gagne le plus souvent.
    .more = Le premier ne trouve que des cases vides, et paie à coup sûr.
    .unit = Victoires sur 100 parties à quatre
