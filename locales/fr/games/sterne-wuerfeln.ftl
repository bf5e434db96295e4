title = Jouer les étoiles au dé
reminder =
    Lance { $throws } fois les trois dés.
    Chaque as est une étoile et vaut un trait.
goal = Récolte le plus d'étoiles.
turn = Lance { $throws } fois de suite les trois dés. Chaque as, la face à un point, est une étoile et te vaut un trait. Les autres dés ne comptent pas.
end = Quand chacun a joué son tour, celui qui a le plus d'étoiles gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna fait d'abord une étoile, puis aucune, et enfin deux : trois en tout.
