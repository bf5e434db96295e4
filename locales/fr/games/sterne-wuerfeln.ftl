title = Pluie d'étoiles
reminder =
    Lance { $throws } fois les trois dés ; chaque as est une
    étoile. Celui qui en récolte le plus gagne.
goal = Récolte le plus d'étoiles.
turn =
    Lance { $throws } fois de suite les trois dés. Chaque dé qui montre un seul point est une étoile : trace un
    trait pour chacune. Les autres dés ne comptent pas.
end = Quand chacun a joué, celui qui a le plus d'étoiles gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna fait d'abord une étoile, puis aucune, et enfin deux : trois en tout.
tip = À quatre, trois étoiles suffisent le plus souvent pour gagner.
    .more = Avec trois, tu gagnes { $three } parties sur 100 ; avec deux, seulement { $two }.
    .unit = Victoires sur 100 parties à quatre
