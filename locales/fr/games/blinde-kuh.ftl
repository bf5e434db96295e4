title = Colin-maillard
reminder =
    L'un lance en cachette, l'autre devine :
    plus ou moins de 7 ? Un trait s'il a raison.
goal = Devine plus souvent que ton adversaire ce que cache le gobelet.
turn =
    À ton tour, détourne-toi. Ton adversaire lance les deux dés et les recouvre. Devine si la somme fait plus ou moins de 7.
    Si tu as raison, tu marques un trait. Sur un 7 tout juste, on relance et tu devines de nouveau. Puis vous échangez les rôles.
end = Après { $rounds } tours chacun, celui qui a le plus de traits gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna devine juste. Le premier essai de Beat tombe sur un sept et ne compte pas ; au second, il se trompe.
choice-over = { $player } parie sur { $value ->
    [true] plus de 7
   *[false] moins de 7
}.
