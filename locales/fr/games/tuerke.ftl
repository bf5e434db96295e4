title = Multiplie et divise
reminder =
    { $high ->
        [false]
            Multiplie les deux dés les plus faibles, divise
            par le troisième. Le plus petit résultat gagne.
       *[true]
            Multiplie les deux dés les plus forts, divise
            par le troisième. Le plus grand résultat gagne.
    }
goal = Obtiens le plus grand résultat en un seul lancer.
turn =
    À ton tour, lance les trois dés une fois. Multiplie les deux plus forts et divise par le troisième. N'arrondis pas :
    si la division ne tombe pas juste, note une fraction.
end = Le plus grand résultat gagne. En cas d'égalité, la victoire est partagée.
variant-hoch =
    .title = Haut
variant-niedrig = Multiplie les deux dés les plus faibles et divise par le plus fort. Le plus petit résultat gagne.
    .title = Bas
    .goal = Obtiens le plus petit résultat en un seul lancer.
    .turn =
        À ton tour, lance les trois dés une fois. Multiplie les deux plus faibles et divise par le troisième. N'arrondis
        pas : si la division ne tombe pas juste, note une fraction.
    .end = Le plus petit résultat gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna calcule 5 × 3 ÷ 2, soit sept et demi. Beat calcule 6 × 4 ÷ 3 et gagne avec huit.
tip = Le meilleur lancer est 6-6-1 : il vaut { $best }.
    .more = Un triple 6 ne vaut que { $sixes }, car il faut diviser par le troisième dé.
    .unit = Résultat
