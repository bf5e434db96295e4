title = Poursuite effrénée
reminder =
    Un 6, et c'est parti le long du bord de l'étoile.
    Ta pointe est le départ et l'arrivée de la course.
goal = { $laps ->
    [one] Sois le premier à faire le tour de l'étoile.
   *[other] Sois le premier à faire { $laps } fois le tour de l'étoile.
}
setup =
    Pose ton pion à l'extrémité d'une pointe. Répartissez-vous régulièrement ; à sept ou plus, partagez des pointes.
turn =
    Lance le dé une fois. Il te faut un 6 pour partir : relance alors aussitôt et joue ce lancer. Ensuite, avance à
    chaque tour de la valeur du dé, le long du bord de l'étoile, dans le sens horaire. Un point accueille plusieurs
    pions ; on ne prend pas.
end = Tu gagnes si tu boucles le premier le parcours à ton point de départ. Le dé peut être plus fort que nécessaire.
example-1 = Anna fait 6 et peut partir. Le 5 qui suit lui fait passer le premier angle.
say-moves = { $player } en est au pas { $gone }.
