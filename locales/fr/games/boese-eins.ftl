title = L'as fatal
reminder =
    Un lancer par manche. Un 1 t'arrête, mais tes
    points restent. Le plus haut total gagne.
goal = Marque le plus de points possible avant qu'un as ne t'arrête.
turn =
    Lance le dé une fois et note sa valeur. Si tu fais 1, c'est l'as fatal : il ne rapporte rien, et tu ne lances plus
    de toute la partie. Tu conserves cependant tes points, et ils peuvent encore te faire gagner.
end =
    Après { $rounds } manches, ou quand plus personne ne peut lancer, le plus haut total gagne. En cas d'égalité, la
    victoire est partagée.
say-stopped = { $player } ne peut plus lancer.
example-1 = Anna fait 1 à la troisième manche et en reste à 11 points. Cela suffit, car Beat est arrêté à 9.
example-2 = Anna fait 1 à la deuxième manche et en reste à 6 points. Cela suffit, car Beat est arrêté à 5.
tip = Seuls { $spared } joueurs sur 100 traversent les { $rounds } manches sans faire 1.
    .more = Pourtant, à quatre, { $stopped_winner } parties sur 100 se gagnent malgré un 1.
    .unit = Encore en jeu, sur 100 joueurs
