title = Le maudit Trois
reminder =
    Lance et additionne jusqu'à faire 3, qui ne
    compte pas. La plus haute somme gagne.
goal = Amasse le plus de points possible avant que le maudit trois ne sorte.
turn =
    Lance le dé encore et encore, en additionnant à voix haute. Dès que tu fais 3, ton tour est fini. Ce lancer ne
    compte pas ; note la somme de tous les précédents.
end = Quand chacun a joué, la plus haute somme gagne. En cas d'égalité, la victoire est partagée.
row-result = Points
example-1 = Anna amasse 14 points avant que le 3 ne sorte. Beat est arrêté dès son deuxième lancer ; il lui reste 4 points.
