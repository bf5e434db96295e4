title = Le saut de Pierre
reminder =
    Multiplie la somme des deux dés cachés par le dé
    qui saute. Le plus { $high ->
        [false] petit
       *[true] grand
    } résultat gagne.
goal = Fais sauter Pierre de la tour pour obtenir le plus grand résultat.
turn =
    Secoue deux dés dans le gobelet, retourne-le et laisse-le en place : c'est la tour. Le troisième dé est Pierre.
    Pose-le sur le gobelet, tout au bord, et fais-le tomber d'une pichenette. Soulève alors le gobelet et multiplie la
    somme des deux dés cachés par la valeur de Pierre.
end = Quand chacun a joué, le plus grand résultat gagne. En cas d'égalité, la victoire est partagée.
variant-hoch =
    .title = Haut
variant-niedrig = Le plus petit résultat gagne.
    .title = Bas
    .goal = Fais sauter Pierre de la tour pour obtenir le plus petit résultat.
    .end = Quand chacun a joué, le plus petit résultat gagne. En cas d'égalité, la victoire est partagée.
example-1 =
    Anna a une forte somme sous le gobelet, mais Pierre ne montre que 2 : cela fait 22. Pour Beat, Pierre montre 5 :
    Beat gagne avec 25.
row-result = Résultat
tip = Quand Pierre fait six, il rapporte autant que deux six sous le gobelet.
    .more = Dans les deux cas, cela fait { $jump } points en moyenne.
