title = Pincer
reminder =
    Fais sauter le dé par l'arête, note sa valeur.
    { $race ->
        [true] Le premier à { $target } points gagne.
       *[false] Le plus haut total gagne.
    }
goal = Marque le plus de points en faisant sauter le dé.
turn =
    Ici, on ne lance pas. Pose le dé sur la table et appuie avec l'index sur une arête du haut, jusqu'à ce qu'il saute.
    Note la valeur qu'il montre alors, puis passe-le.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
variant-runden =
    .title = En manches
variant-ziel = On ne compte pas les manches. Qui atteint ou dépasse { $target } points gagne aussitôt.
    .title = Course au but
    .goal = Sois le premier à marquer { $target } points en faisant sauter le dé.
    .end = Additionne tes points au fur et à mesure. Celui qui atteint ou dépasse { $target } points gagne aussitôt.
example-1 = Anna obtient 3 et 5, Beat 6 et 1. Après deux manches, Anna mène par 8 à 7.
play-throw = { $player } fait sauter le dé : { $dice }.
