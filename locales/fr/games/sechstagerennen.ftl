title = Les six-jours
reminder =
    Chaque jour, un lancer chacun. Au jour 1, tout
    compte ; ensuite, seul le chiffre du jour.
goal = Par équipes de deux, marquez le plus de points en six jours de course.
setup = Les voisins font équipe deux par deux. Qui reste sans partenaire court seul et lance deux fois par jour.
turn =
    Chaque jour, tout le monde lance le dé une fois, équipe après équipe. Au jour 1, chaque équipe note la somme de
    ses deux lancers.

    Ensuite, seul le chiffre du jour compte : le 2 au jour 2, le 3 au jour 3, et ainsi de suite. Une réussite
    rapporte ce chiffre multiplié par lui-même, soit 9 points au jour 3. Si les deux partenaires réussissent, les deux
    lancers comptent. Les autres lancers ne rapportent rien.
end = Après le sixième jour, l'équipe au plus haut total gagne. En cas d'égalité, la victoire est partagée.
legend-hits = Réussites
example-1 = Anna et Beat commencent par 4 et 3, soit 7 points. Le quatrième jour, personne ne réussit ; les autres jours, l'un des deux y parvient. Ils totalisent 81 points.
