title = Course de doublets
reminder =
    Un lancer par manche. Seul un double compte,
    pour la somme de ses deux dés.
goal = Marque le plus de points avec des doubles.
turn = À ton tour, lance une fois les deux dés. S'ils montrent la même valeur, c'est un double, et tu marques leur somme. Tout autre lancer ne rapporte rien.
end = Après { $rounds } manches, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Le double deux d'Anna rapporte 4 points. Beat ne marque rien avec 5 et 6, mais son double quatre vaut 8.
