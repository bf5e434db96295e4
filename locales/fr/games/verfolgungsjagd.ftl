title = La course-poursuite
reminder =
    Fais 6 pour partir, puis longe le bord de l'étoile.
    Le premier à finir le parcours gagne.
goal = { $laps ->
    [one] Sois le premier à faire le tour de l'étoile.
   *[other] Sois le premier à faire { $laps } fois le tour de l'étoile.
}
setup =
    Pose ton pion à l'extrémité d'une pointe. Répartissez vos pions tout autour de l'étoile ; à sept ou plus, plusieurs
    partent de la même pointe.
turn =
    Lance le dé une fois. Il te faut un 6 pour partir : relance alors aussitôt, et avance ton pion du nombre de pas
    indiqué par ce second lancer. Aux tours suivants, chaque lancer le fait avancer. Suis le bord de l'étoile, dans le
    sens des aiguilles d'une montre. Plusieurs pions peuvent occuper le même point.
end = Le premier qui termine le parcours en atteignant ou en dépassant son point de départ gagne.
example-1 = Anna fait 6 et peut partir. Le 5 qui suit lui fait passer le premier angle.
say-moves = { $player } en est au pas { $gone }.
tip = À deux, celui qui fait le premier 6 gagne { $first } courses sur 100.
param-laps = Tours de l'étoile
