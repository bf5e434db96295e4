title = Pair gagne
reminder =
    Trois lancers : d'abord seuls les 2 comptent,
    puis les 4, enfin les 6.
goal = Sors les valeurs paires au bon moment.
turn = Lance trois fois de suite les trois dés. Au premier lancer, chaque deux vaut 2 points ; au deuxième, chaque quatre en vaut 4 ; au troisième, chaque six en vaut 6. Les autres dés ne rapportent rien.
end = Quand chacun a joué son tour, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Le quatre d'Anna sort un lancer trop tôt. Avec un deux et le dernier six, elle arrive à 8.
legend-hits = Dés réussis
