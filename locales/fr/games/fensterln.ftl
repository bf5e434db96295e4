title = À la fenêtre
reminder =
    { $facade ->
        [true] Trois lancers : vise 2, puis 4, puis 6. Deux réussites
       *[false] Trois lancers : seul le { $window } compte. Deux réussites
    }
    doublent, trois triplent. Le plus haut total gagne.
goal = Marque le plus de points en faisant apparaître des fenêtres sur le dé.
turn =
    Lance le dé trois fois. Seul compte le 2, la fenêtre de prison. Additionne les valeurs de tes fenêtres. Double la
    somme si tu en as deux, triple-la si tu en as trois : tu marques ainsi 2, 8 ou 18 points.
end = Quand chacun a joué, celui qui a le plus de points gagne. En cas d'égalité, la victoire est partagée.
variant-knast =
    .title = Prison
variant-bauern = Seul le 4 compte. Selon le nombre de fenêtres, tu marques 4, 16 ou 36 points.
    .title = Ferme
    .turn =
        Lance le dé trois fois. Seul compte le 4, la fenêtre de ferme. Additionne les valeurs de tes fenêtres. Double la
        somme si tu en as deux, triple-la si tu en as trois : tu marques ainsi 4, 16 ou 36 points.
variant-kirche = Seul le 6 compte. Selon le nombre de fenêtres, tu marques 6, 24 ou 54 points.
    .title = Église
    .turn =
        Lance le dé trois fois. Seul compte le 6, la fenêtre d'église. Additionne les valeurs de tes fenêtres. Double la
        somme si tu en as deux, triple-la si tu en as trois : tu marques ainsi 6, 24 ou 54 points.
variant-fassade =
    Lance trois fois trois dés. Au premier lancer, la fenêtre est le 2, au deuxième le 4, au troisième le 6. Compte
    chaque lancer à part et additionne les trois résultats.
    .title = Façade
    .turn =
        Lance trois fois les trois dés. Au premier lancer, la fenêtre est le 2, au deuxième le 4, au troisième le 6.
        Compte chaque lancer à part : additionne les valeurs de tes fenêtres, puis double la somme si tu en as deux,
        triple-la si tu en as trois. Fais ensuite le total des trois résultats.
legend-hits = Réussites
example-1 = Anna obtient deux fois le 2. Sa somme compte double et rapporte 8 points. Beat n'a qu'une fenêtre.
tip = Une fenêtre, c'est déjà bien : le plus souvent, il n'en sort aucune.
    .more = Seul un tour sur { $one_in } en donne trois.
    .unit = Sur 100 tours
