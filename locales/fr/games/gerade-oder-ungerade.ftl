title = Pair ou impair
reminder =
    Trois lancers : les deux dés doivent être pairs.
    Puis trois : tous deux impairs. La somme compte.
goal = Marque le plus de points, d'abord avec des dés pairs, puis impairs.
turn =
    Vous jouez deux manches ; à chacune, tu lances trois fois les deux dés. Dans la première, la somme d'un lancer ne compte que si les deux dés
    sont pairs ; dans la seconde, que s'ils sont tous deux impairs. Tout autre lancer ne rapporte rien.
end = Le plus haut total des deux manches gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Dans la manche paire, Anna marque deux fois. Dans l'impaire, seuls 1 et 5 comptent ; elle totalise 22.
row-even = Pair
row-odd = Impair
