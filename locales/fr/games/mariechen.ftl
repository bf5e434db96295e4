title = Marinette
reminder =
    { $down ->
        [true] Six lancers : vise le 6, puis le 5, etc.
       *[false] Six lancers : vise le 1, puis le 2, etc.
    }
    { $flip ->
        [true] Le dessous compte. La plus longue série gagne.
       *[false] Marque tes réussites. Le plus haut total gagne.
    }
goal = Marque le plus de points en obtenant le chiffre attendu.
turn =
    Lance le dé six fois de suite. Au premier lancer, seul le 1 compte ; au deuxième, seul le 2, et ainsi de suite
    jusqu'au 6. Une réussite rapporte la valeur du dé, tout autre lancer ne rapporte rien.
end =
    Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la plus longue série de réussites consécutives
    l'emporte. Si l'égalité persiste, la victoire est partagée.
variant-aufwaerts =
    .title = En montant
variant-abwaerts = Au premier lancer, c'est le 6 qui compte, au deuxième le 5, et ainsi de suite jusqu'au 1.
    .title = En descendant
    .turn =
        Lance le dé six fois de suite. Au premier lancer, seul le 6 compte ; au deuxième, seul le 5, et ainsi de suite
        jusqu'au 1. Une réussite rapporte la valeur du dé, tout autre lancer ne rapporte rien.
variant-wenden =
    Si le chiffre attendu est sur la face du dessous, retourne le dé : c'est une réussite. Ici, la plus longue série
    gagne ; le total ne sert qu'à départager.
    .title = Dé retourné
    .goal = En six lancers, obtiens le chiffre attendu le plus de fois possible d'affilée.
    .turn =
        Lance le dé six fois de suite. Au premier lancer, il te faut un 1 ; au deuxième, un 2, et ainsi de suite
        jusqu'au 6. Si le chiffre attendu est sur la face du dessous, retourne le dé : c'est aussi une réussite. Une
        réussite rapporte la valeur du dé, tout autre lancer ne rapporte rien.
    .end =
        Quand chacun a joué, la plus longue série de réussites consécutives gagne. En cas d'égalité, le plus haut total
        l'emporte. Si l'égalité persiste, la victoire est partagée.
say-flipped = { $player } retourne le dé sur le { $n }.
example-1 = Anna réussit coup sur coup le 2, le 3 et le 4. Cela fait 9 points et une série de trois.
row-points = Total
tip = Console-toi : { $blank } tours sur 100 se passent sans aucune réussite.
    .more = Seul un tour sur { $one_in } est un sans-faute.
