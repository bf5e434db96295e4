title = Deux, quatre, six
reminder =
    Trois lancers : compte d'abord les 2, puis les 4,
    enfin les 6. Le plus haut total gagne.
goal = Marque le plus de points en obtenant chaque valeur paire au bon moment.
turn =
    Lance trois fois de suite les trois dés. Au premier lancer, seuls les 2 comptent ; au deuxième, seuls les 4 ; au
    troisième, seuls les 6. Chacun de ces dés rapporte sa valeur. Les autres dés ne rapportent rien.
end = Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Le quatre d'Anna sort un lancer trop tôt. Avec un deux et le dernier six, elle arrive à 8.
legend-hits = Réussites
