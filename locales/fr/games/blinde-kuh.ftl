title = Colin-maillard
reminder =
    Devine si le lancer caché fait plus ou moins de 7.
    Celui qui a le plus souvent raison gagne.
goal = Devine plus souvent que ton adversaire ce que cache le gobelet.
turn =
    À ton tour, tourne le dos. Ton adversaire lance les deux dés et les cache sous le gobelet. Annonce "plus de 7" ou
    "moins de 7", puis soulève le gobelet. Si tu as deviné juste, tu reçois un point. Si la somme est exactement 7, il
    relance et tu devines de nouveau. Échangez ensuite les rôles.
end = Après { $rounds } manches, celui qui a le plus de points gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna devine juste. Le premier essai de Beat tombe sur un sept et ne compte pas ; au second, il se trompe.
choice-over = { $player } parie sur { $value ->
    [true] plus de 7
   *[false] moins de 7
}.
tip = Fie-toi à ton flair : "plus de 7" sort aussi souvent que "moins de 7".
    .more = Sur 36 lancers possibles, { $over } sont au-dessus et { $under } en dessous.
    .unit = Sur 36 lancers possibles
