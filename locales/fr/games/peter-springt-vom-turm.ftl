title = Pierre saute de la tour
reminder =
    Deux dés sous le gobelet, un qui en saute.
    Somme fois sauteur : le plus { $high ->
        [false] bas
       *[true] haut
    } gagne.
goal = Fais sauter Pierre de la tour pour obtenir le meilleur résultat.
turn =
    Secoue deux dés dans le gobelet, retourne-le et laisse-le en place : c'est la tour. Le troisième dé est Pierre. Pose-le tout
    au bord et fais-le tomber d'une pichenette. Soulève alors le gobelet et multiplie la somme des deux dés par la valeur de Pierre.
end = Quand chacun a joué une fois, le plus grand résultat gagne ; en cas d'égalité, la victoire est partagée.
variant-hoch =
    .title = Haut
variant-niedrig = Le plus petit résultat gagne.
    .title = Bas
    .goal = Fais sauter Pierre de la tour pour obtenir le plus petit résultat.
    .end = Quand chacun a joué une fois, le plus petit résultat gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna a beaucoup sous le gobelet, mais Pierre ne montre que 2 : cela fait 22. Celui de Beat montre 5, et il gagne avec 25.
