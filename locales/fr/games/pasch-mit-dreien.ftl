title = Doublet avec des Trois
reminder =
    { $dwindling ->
        [true] Trois lancers, avec un dé de moins chaque fois.
       *[false] Lance trois fois les trois dés.
    }
    Le meilleur compte ; un triple bat un double.
goal = Fais le meilleur double ou triple.
turn =
    Lance trois fois de suite les trois dés. Seuls comptent deux ou trois dés identiques. Un triple bat tous les doubles ;
    sinon, la plus haute valeur l'emporte. Note-les comme un nombre : 55 pour deux cinq, 222 pour trois deux. Ton meilleur lancer compte.
end = Quand chacun a joué son tour, le meilleur lancer gagne ; en cas d'égalité, la victoire est partagée.
variant-standard =
    .title = Jeu de base
variant-abnehmend = Après le premier et le deuxième lancer, mets de côté un dé de ton choix. Il ne bouge plus et compte avec les lancers suivants.
    .title = Décroissant
    .turn =
        Lance trois fois : d'abord les trois dés, puis deux, puis un seul. Après le premier et le deuxième lancer, mets de
        côté un dé de ton choix. Il ne bouge plus et compte avec les lancers suivants.

        Seuls comptent deux ou trois dés identiques. Un triple bat tous les doubles ; sinon, la plus haute valeur
        l'emporte. Note-les comme un nombre : 55 pour deux cinq, 222 pour trois deux. Ton meilleur lancer compte.
example-1 = Le meilleur lancer d'Anna est un double cinq. Le triple deux de Beat le bat, tout comme son propre double six.
row-best = Meilleur
