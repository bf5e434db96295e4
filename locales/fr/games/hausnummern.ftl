title = Numéros de maison
reminder =
    { $blind ->
        [true] Trois chiffres : choisis la place, puis vois le dé.
       *[false] Place trois chiffres, un par lancer.
    }
    { $high ->
        [true] Le plus grand nombre gagne.
       *[false] Le plus petit nombre gagne.
    }
goal = Compose en trois lancers le plus grand numéro de maison.
turn =
    Lance le dé trois fois. Après chaque lancer, inscris aussitôt sa valeur à une place libre de ton nombre à trois
    chiffres : centaines, dizaines ou unités. Ce qui est écrit ne change plus. Puis c'est au joueur suivant.
end = Quand chacun a joué, le plus grand nombre gagne ; le maximum est 666. En cas d'égalité, la victoire est partagée.
variant-hoch =
    .title = Haut
variant-niedrig = Le plus petit nombre gagne. L'idéal est 111.
    .title = Bas
    .goal = Compose en trois lancers le plus petit numéro de maison.
    .end = Quand chacun a joué, le plus petit nombre gagne ; le minimum est 111. En cas d'égalité, la victoire est partagée.
variant-blind = Choisis la place du chiffre pendant que le dé est encore sous le gobelet. Le plus grand nombre gagne.
    .title = À l'aveugle
    .turn =
        Lance le dé trois fois, en le laissant chaque fois sous le gobelet. Annonce une place libre de ton nombre à trois
        chiffres : centaines, dizaines ou unités. Alors seulement, soulève le gobelet et inscris la valeur du dé à cette
        place. Après trois lancers, c'est au joueur suivant.
row-number = Numéro
choice-digit = { $player } choisit les { $value ->
        [100] centaines
        [10] dizaines
       *[1] unités
    }.
example-1 = Anna met son 4 au milieu et garde la première place pour le 6 : elle obtient 641. Beat place d'emblée son 5 en tête et n'arrive qu'à 562.
name-digit = Place
name-free = Places libres
tip = Au premier lancer, réserve les centaines au 5 et au 6.
    .more = En moyenne, mieux vaut mettre 3 et 4 aux dizaines, 1 et 2 aux unités.
    .unit = La meilleure place au premier lancer
