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
legend-hits = Réussites
tip = Le dernier lancer vaut en moyenne autant que les deux autres réunis.
    .more = Sur 100 tours, { $blank } ne rapportent rien du tout.
    .unit = Points en moyenne
