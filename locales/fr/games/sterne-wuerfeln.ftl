title = Pluie d'étoiles
reminder =
    Lance { $throws } fois les trois dés ; chaque as est une
    étoile. Celui qui en récolte le plus gagne.
goal = Récolte le plus d'étoiles.
turn =
    Lance { $throws } fois de suite les trois dés. Chaque dé qui montre un as, la face un, est une étoile : trace un
    trait pour chacune. Les autres dés ne comptent pas.
end = Quand chacun a joué, celui qui a le plus d'étoiles gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna fait d'abord une étoile, puis aucune, et enfin deux : trois en tout.
tip = Dans { $none } tours sur 100, le ciel reste sans la moindre étoile.
    .more = Trois étoiles ou plus, c'est un exploit : cela n'arrive que { $three } fois sur 100.
    .unit = Étoiles, sur 100 tours
