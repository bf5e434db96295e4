title = Banque Sept – Roulette
reminder =
    Mise sur cœur, étoile ou 7 ; la banque lance.
    Une colonne rend le double, le 7 le triple.
goal = Gagne le plus de jetons en pariant sur le lancer de la banque.
setup = Chacun reçoit { $coins } jetons. Le tapis a trois cases : le 7, la colonne du cœur avec 2, 4, 6, 9, 11 et celle de l'étoile avec 3, 5, 8, 10, 12.
turn =
    Un joueur tient la banque. Les autres misent tour à tour sur une seule case, au moins un jeton. Une case n'accepte que
    ce que la banque peut payer de sa réserve ; si tu ne trouves pas de place, tu passes.

    La banque lance alors les deux dés. Si la somme figure dans ta colonne, tu reprends le double de ta mise ;
    si tu as misé sur le 7 et qu'il sort, le triple. Les autres mises vont à la banque. Après { $throws } lancers, la banque passe à gauche.
    Qui n'a plus de jetons est éliminé.
end = Quand tous ont tenu la banque, ou qu'il ne reste qu'un joueur, le plus riche en jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna tient la banque et lance 4 et 5. La somme est dans la colonne du cœur : Beat gagne 4 jetons, Chiara en perd 2.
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
