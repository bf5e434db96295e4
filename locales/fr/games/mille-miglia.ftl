title = Le rallye
reminder =
    Fais un 6, puis un 1, et roule : somme × 10 km.
    Deux cinq : 250 km. Le premier à { $distance } km gagne.
goal = Sois le premier à parcourir { $distance } km.
turn =
    À ton tour, lance les trois dés une fois. Il te faut d'abord un 6 pour prendre place sur la grille de départ, puis,
    lors d'un autre tour, un 1 pour démarrer. Un seul dé de cette valeur suffit.

    Dès le tour suivant, tu roules : chaque dé te fait parcourir sa valeur multipliée par 10, en kilomètres. Un double
    cinq vaut 250 km, auxquels le troisième dé s'ajoute comme d'habitude, même si c'est un cinq.
end = Le premier qui atteint ou dépasse { $distance } km gagne aussitôt.
example-1 = Avec le 6 puis le 1, Anna a pris le départ. Elle parcourt 60 km, puis 270 grâce au double cinq et au deux.
row-grid = Grille
row-start = Départ
say-grid = { $player } prend place sur la grille.
say-start = { $player } démarre.
play-note = { "" }
tip = Après { $late } manches, { $stalled } voitures sur 100 ne sont pas encore parties.
    .more = Si ton moteur refuse de démarrer, tu n'y es donc pour rien.
    .unit = Voitures à l'arrêt, sur 100
param-distance = Distance en km
