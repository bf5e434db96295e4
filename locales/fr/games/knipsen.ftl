title = La pichenette
reminder =
    Fais sauter le dé d'un doigt et note sa valeur.
    { $race ->
        [true] Le premier à { $target } points gagne.
       *[false] Le plus haut total gagne.
    }
goal = Marque le plus de points en faisant sauter le dé.
turn =
    Ici, le dé ne se lance pas. Pose-le sur la table et appuie avec l'index sur l'une de ses arêtes supérieures, jusqu'à
    ce qu'il saute. S'il ne fait que glisser, recommence. Note la valeur qu'il montre alors, puis passe le dé.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
variant-runden =
    .title = En manches
variant-ziel = On ne compte pas les manches. Celui qui atteint ou dépasse { $target } points gagne aussitôt.
    .title = Course aux points
    .goal = Sois le premier à marquer { $target } points en faisant sauter le dé.
    .end = Additionne tes points au fur et à mesure. Celui qui atteint ou dépasse { $target } points gagne aussitôt.
example-1 = Anna obtient 3 et 5, Beat 6 et 1. Après deux manches, Anna mène par 8 à 7.
play-throw = { $player } fait sauter le dé : { $dice }.
tip = Préférez le jeu en manches : la course aux points avantage le premier.
    .more = À deux, il gagne alors { $first } parties sur 100.
param-target = Objectif de la course
