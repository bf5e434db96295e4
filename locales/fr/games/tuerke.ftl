title = Fois et divisé
reminder =
    { $high ->
        [false]
            Multiplie les deux dés les plus faibles,
            divise par le troisième. Le plus bas gagne.
       *[true]
            Multiplie les deux dés les plus forts,
            divise par le troisième. Le plus haut gagne.
    }
goal = Tire d'un seul lancer le meilleur résultat.
turn = Chacun lance une fois les trois dés. Multiplie les deux plus forts et divise par le troisième. On n'arrondit pas : un reste s'écrit en fraction.
end = Le plus grand résultat gagne ; en cas d'égalité, la victoire est partagée.
variant-hoch =
    .title = Haut
variant-niedrig = Multiplie les deux dés les plus faibles et divise par le plus fort. Le plus petit résultat gagne.
    .title = Bas
    .goal = Tire d'un seul lancer le plus petit résultat.
    .turn =
        Chacun lance une fois les trois dés. Multiplie les deux plus faibles et divise par le troisième. On n'arrondit
        pas : un reste s'écrit en fraction.
    .end = Le plus petit résultat gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna calcule 5 × 3 ÷ 2, soit sept et demi. Beat calcule 6 × 4 ÷ 3 et gagne avec huit.
