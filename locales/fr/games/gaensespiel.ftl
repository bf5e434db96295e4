title = Le jeu de l'oie
reminder =
    Si la case est prise, échangez vos places.
    Arrive pile sur 63, ou recule des points en trop.
goal = Sois le premier à atteindre la case 63.
setup = Le départ est avant la case 1.
turn =
    Lance les deux dés et avance du total. Si tu finis sur un pion, il prend ton ancienne case. Du départ, 6 et 3 mènent
    toujours à la case 26, 5 et 4 à la case 53.
rule-goose = Chaque oie où tu tombes te fait avancer encore de ton lancer.
    .title = Oies
rule-fields =
    Du pont (6), avance à 12. À l'auberge (19), passe { $pause ->
        [one] un tour
       *[other] { $pause } tours
    }, sauf si un pion prend ta place. Du labyrinthe (42), recule à 30. La mort (58) te renvoie au départ.
    .title = En chemin
rule-stuck =
    Dans le puits (31) et en prison (52), tu attends qu'un autre pion y tombe et prenne ta place. Si tout le monde est
    bloqué, le joueur suivant peut lancer et repartir.
    .title = Puits et prison
end =
    Tu gagnes en arrivant pile sur 63. Si tu dépasses, recule des points en trop. Une oie te fait alors reculer encore
    de tout ton lancer.
example-1 = Anna fait 2 et tombe sur l'oie de la case 18. Elle avance encore d'autant, à 20.
say-goose = { $player } tombe sur l'oie de la case { $field }.
say-moves = { $player } va sur la case { $to }.
say-sent =
    { $to ->
        [0] { $player } retourne au départ.
       *[other] { $player } doit aller sur la case { $to }.
    }
say-swaps = { $player } échange sa place avec { $other }.
say-waits = { $player } passe son tour.
say-stuck = { $player } attend la relève.
tip = Depuis la case 62, tu ne peux pas gagner au prochain lancer.
    .more = Depuis la case 55, tu y arrives { $best } fois sur 100, car une oie t'aide.
param-pause = Tours d'arrêt à l'auberge
