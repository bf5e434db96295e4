title = La tour de Babel
reminder =
    Empilez du plus fort au plus faible ; une chute coûte
    un dé. Le plus haut total des étages gagne.
goal = Un magicien maladroit a imaginé cette tour. Place tes dés le plus haut possible dans la tour commune.
setup = Chacun prend { $share } dés d'une couleur. Le premier joueur reçoit le sac.
turn =
    À chaque manche, chacun lance un de ses dés qui ne sont pas encore dans la tour. Posez ensuite ces dés sur la tour,
    chacun le sien, la valeur obtenue sur le dessus : le plus fort d'abord, le plus faible en dernier. En cas d'égalité,
    suivez l'ordre du jeu à partir du joueur qui a le sac. Après la manche, le propriétaire du dé du sommet prend le
    sac.
rule-collapse =
    Dès qu'un dé tombe, le dernier joueur à en avoir posé un perd un de ses dés, qu'il met dans le sac. Commencez une
    nouvelle tour avec tous les autres dés. Il en va de même si la tour tombe pendant que vous comptez les points.
    .title = Chute
end =
    Quand tous les dés restants sont dans la tour, chacun vaut autant de points que son étage, compté depuis le bas. Le
    plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Il reste deux dés à chacun. Beat fait moins et bâtit après Anna : les étages 2 et 4 lui valent 6 points.
row-floors = Étages
item-tower-die = { $count } dés d'une couleur (irréguliers si possible)
attempt-stack = { $success ->
    [true] { $player } bâtit, et la tour tient.
   *[false] { $player } bâtit, et la tour s'écroule.
}
tip = Bâtis sans hâte : à deux, celui qui finit avec moins de dés perd toujours.
param-share = Dés par joueur
