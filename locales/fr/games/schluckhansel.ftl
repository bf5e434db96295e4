title = Jeannot le glouton
reminder =
    Case vide : pose un jeton. Case pleine : prends-le.
    Ce qui est sur le 7 y reste.
goal = Sois le dernier à avoir des jetons.
setup = Placez Jeannot au centre. Chacun reçoit { $coins } jetons.
turn =
    Lance deux dés et cherche la case de leur somme. Si elle est vide, poses-y un jeton. S'il y en a déjà un, prends-le.
    Sur le 7 seulement, tu dois toujours poser : ce que Jeannot a avalé, il ne le rend jamais.
end = Qui pose son dernier jeton est éliminé. Le dernier en jeu gagne.
example-1 = Anna pose un jeton sur le 9. Puis tous deux nourrissent Jeannot avec un 7. Beat fait 9 et prend le jeton d'Anna.
label-belly = avalé
play-pay-pot = { $from } pose un jeton sur la case.
play-take-pot = { $to } prend le jeton de la case.
