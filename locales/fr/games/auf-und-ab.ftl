title = Des hauts et des bas
reminder =
    Sept lancers : + + − + − + −. Sous zéro, tu es
    éliminé. Le plus haut total gagne.
goal = Termine tes sept lancers avec le plus haut total, sans jamais passer sous zéro.
turn =
    Lance le dé sept fois de suite en tenant ton total à jour. Additionne les deux premiers lancers. Ensuite, alterne :
    soustrais le troisième, ajoute le quatrième, et ainsi de suite jusqu'au septième, que tu soustrais.

    Si ton total passe sous zéro, tu es aussitôt éliminé. À zéro, tu restes en jeu.
end =
    Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la victoire est partagée. Si tous sont éliminés,
    personne ne gagne.
example-1 = Anna commence par 1 et 3, puis doit soustraire 6 : elle est éliminée. Beat reste au-dessus de zéro et gagne avec 8.
tip = Environ un joueur sur quatre tombe sous zéro.
    .more = Ne te réjouis pas trop tôt : { $last } joueurs sur 100 tombent au dernier lancer.
    .unit = Éliminés sur 100, selon le lancer
