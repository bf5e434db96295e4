title = Les faces cachées
reminder =
    Devine la somme des faces cachées de la pile.
    Celui qui a le plus souvent raison gagne.
goal = Devine plus souvent que les autres la somme des faces cachées d'une pile de dés.
turn =
    À chaque manche, un nouveau joueur lance { $height } dés et les empile. Chacun annonce vite ce qu'il pense être la
    somme des faces cachées, celles qui touchent un autre dé ou la table. Démontez ensuite la pile pour vérifier. Tous
    ceux qui ont deviné juste reçoivent un trait.
rule-trick =
    Le dessus et le dessous d'un dé font toujours 7. Il suffit donc de calculer { $height } × 7 et de retirer la valeur
    visible au sommet de la pile.
    .title = Le truc
end =
    Après { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    }, celui qui a le plus de traits gagne. En cas d'égalité, la victoire est partagée.
example-1 = Avec un 1 dessus, les faces cachées font 20. Anna connaît le truc, Beat répond au hasard.
say-hidden = Somme cachée : { $n }.
name-hidden = Somme cachée
play-score = Un trait pour { $side }.
param-height = Dés dans la tour
