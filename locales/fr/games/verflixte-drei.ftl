title = Le trois maudit
reminder =
    Additionne tes lancers jusqu'au premier 3,
    qui ne compte pas. Le plus haut total gagne.
goal = Marque le plus de points possible avant que le trois maudit ne sorte.
turn =
    Lance le dé encore et encore, en additionnant à voix haute. Dès que tu fais 3, ton tour est fini. Ce lancer ne
    compte pas ; note le total de tous les précédents.
end = Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
row-result = Points
example-1 = Anna amasse 14 points avant que le 3 ne sorte. Beat est arrêté dès son deuxième lancer ; il lui reste 4 points.
tip = Aucune avance n'est sûre : { $fifty } tours sur 100 valent 50 points ou plus.
    .more = En revanche, un tour sur six s'arrête dès le premier lancer.
    .unit = Tours atteignant ce total, sur 100
