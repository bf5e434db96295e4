title = La course des six jours
reminder =
    Le jour 1, tout dé compte ; puis seul le numéro
    du jour, au carré. Le plus haut total gagne.
goal = Par équipes de deux, marquez le plus de points en six jours de course.
setup = Les voisins font équipe deux par deux. Celui qui reste sans partenaire court seul et lance deux fois par jour.
turn =
    Chaque manche est un jour de course : tout le monde lance le dé une fois, équipe après équipe. Le jour 1, chaque
    équipe marque la somme de ses deux lancers.

    Ensuite, seul le numéro du jour compte : le 2 le deuxième jour, le 3 le troisième, et ainsi de suite. Chaque joueur
    qui l'obtient rapporte à son équipe ce numéro multiplié par lui-même, soit 9 points le troisième jour. Les autres
    lancers ne rapportent rien.
end = Après le sixième jour, l'équipe qui a le plus haut total gagne. En cas d'égalité, la victoire est partagée.
legend-hits = Réussites
example-1 = Anna et Beat commencent par 4 et 3, soit 7 points. Le quatrième jour, personne ne réussit ; les autres jours, l'un des deux y parvient. Ils totalisent 81 points.
example-3 =
    Anna et Beat font équipe. Le jour 1, les deux lancers comptent ; le jour 2, seul le 2 d'Anna ; le jour 3, tous deux
    réussissent.
tip = Une réussite le jour 6 vaut plus que celles des jours 2, 3 et 4 réunies.
    .more = N'abandonnez donc pas : { $sprint } équipes sur 100 réussissent ce sprint final.
    .unit = Points pour une réussite
