title = Grimper à la fenêtre
reminder =
    { $facade ->
        [true] Trois lancers de trois dés : vise 2, puis 4, puis 6.
       *[false] Trois lancers ; seul le { $window } compte.
    }
    Deux réussites comptent double, trois triple.
goal = Obtiens le plus de fenêtres possible.
turn =
    Lance le dé trois fois. Seul compte le 2, la fenêtre de prison. Additionne les valeurs de tes réussites ; double
    la somme s'il y en a deux, triple-la s'il y en a trois. Cela donne 2, 8 ou 18 points.
end = Quand chacun a joué, celui qui a le plus de points gagne. En cas d'égalité, la victoire est partagée.
variant-knast =
    .title = Prison
variant-bauern = Seul le 4 compte. Il rapporte 4, 16 ou 36 points.
    .title = Ferme
    .turn =
        Lance le dé trois fois. Seul compte le 4, la fenêtre de ferme. Additionne les valeurs de tes réussites ; double la
        somme s'il y en a deux, triple-la s'il y en a trois. Cela donne 4, 16 ou 36 points.
variant-kirche = Seul le 6 compte. Il rapporte 6, 24 ou 54 points.
    .title = Église
    .turn =
        Lance le dé trois fois. Seul compte le 6, la fenêtre d'église. Additionne les valeurs de tes réussites ; double la
        somme s'il y en a deux, triple-la s'il y en a trois. Cela donne 6, 24 ou 54 points.
variant-fassade = Lance trois fois trois dés. Au premier lancer, c'est le 2 qui compte, au deuxième le 4, au troisième le 6. Évalue chaque lancer à part et additionne les trois résultats.
    .title = Façade
    .turn =
        Lance trois fois les trois dés. Au premier lancer, seul le 2 compte, au deuxième le 4, au troisième le 6. Évalue
        chaque lancer à part : additionne les valeurs de tes réussites, double la somme s'il y en a deux, triple-la s'il y
        en a trois. Fais ensuite le total des trois résultats.
legend-hits = Réussites
example-1 = Anna obtient deux fois le 2. Sa somme compte double et rapporte 8 points. Beat n'a qu'une fenêtre.
