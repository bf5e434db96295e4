title = Mille Miglia
reminder =
    Un 6, plus tard un 1, puis 10 km par point.
    Deux cinq : 250 km. Arrivée à { $distance } km.
goal = Sois le premier à parcourir { $distance } km.
turn =
    À ton tour, lance une fois les trois dés. Il te faut d'abord un 6 pour prendre place sur la grille, puis, à un tour ultérieur, un 1 pour démarrer.
    Un seul dé de cette valeur suffit.

    Dès le tour suivant, tu roules : chaque point des dés vaut 10 km. Deux cinq valent ensemble 250 km, et le troisième dé s'y ajoute comme d'habitude.
end = Qui atteint { $distance } km ou plus gagne aussitôt.
example-1 = Avec le 6 puis le 1, Anna a pris le départ. Elle parcourt 60 km, puis 270 grâce au double cinq et au deux.
row-grid = Grille
row-start = Départ
say-grid = { $player } prend place sur la grille.
say-start = { $player } démarre.
play-note = { "" }
