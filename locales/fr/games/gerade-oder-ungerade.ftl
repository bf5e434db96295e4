title = Pair ou impair
reminder =
    Trois lancers pour faire deux dés pairs, trois
    pour deux impairs. Le plus haut total gagne.
goal = Marque le plus de points, d'abord avec des dés pairs, puis impairs.
turn =
    La partie se joue en deux manches. À ton tour, lance trois fois les deux dés. Dans la première manche, tu marques la
    somme de chaque lancer où les deux dés sont pairs. Dans la seconde, il faut que les deux dés soient impairs. Les
    autres lancers ne rapportent rien.
end = Le plus haut total des deux manches gagne. En cas d'égalité, la victoire est partagée.
example-1 = Dans la manche paire, Anna marque deux fois. Dans l'impaire, seuls 1 et 5 comptent ; elle totalise 22.
row-even = Pair
row-odd = Impair
tip = Console-toi : { $blank } joueurs sur 100 finissent sans le moindre point.
    .more = En effet, seul un lancer sur { $one_in } compte.
