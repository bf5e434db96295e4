title = Le bon placement
reminder =
    Multiplie ton dé par le numéro d'une ligne libre
    et notes-y le résultat. Le plus haut total gagne.
goal = Répartis { $rows } lancers sur tes lignes pour en tirer le plus de points possible.
turn =
    Ta colonne compte { $rows } lignes, numérotées de 1 à { $rows }. À ton tour, lance le dé une fois et choisis
    aussitôt une ligne libre. Notes-y la valeur du dé multipliée par le numéro de la ligne, son facteur, puis passe le
    dé. Ce qui est écrit ne change plus.
end =
    Après { $rows } manches, toutes les lignes sont remplies. Le plus haut total gagne. En cas d'égalité, la victoire
    est partagée.
example-1 = Anna place son 5 à la ligne 5 et garde la meilleure ligne. Bien vu : son troisième lancer est un 6, qui rapporte 36 points.
name-free = Lignes libres
tip = Donne au 1 et au 2 le plus petit facteur libre, au 5 et au 6 le plus grand.
    .more = Au premier lancer seulement, choisis le facteur que montre le dé.
    .unit = Meilleur facteur libre, en moyenne
