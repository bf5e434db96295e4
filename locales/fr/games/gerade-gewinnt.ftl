title = Deux, quatre, six
reminder =
    Trois lancers : compte d'abord les 2, puis les 4,
    enfin les 6. Le plus haut total gagne.
goal = Marque le plus de points en obtenant chaque valeur paire au bon moment.
turn =
    Lance trois fois de suite les trois dés :
    - Premier lancer : 2 points par [2].
    - Deuxième : 4 points par [4].
    - Troisième : 6 points par [6].

    Les autres dés ne rapportent rien.
end = Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Le quatre d'Anna sort un lancer trop tôt. Avec un deux et le dernier six, elle arrive à 8.
example-2 = Le 4 d'Anna et son premier 6 sortent un lancer trop tôt. Un 2 et deux 6 lui rapportent 14 points.
legend-hits = Réussites
tip = Le dernier lancer vaut en moyenne autant que les deux autres réunis.
    .more = Il rapporte { $last } des { $total } points d'un tour moyen.
    .unit = Points en moyenne
