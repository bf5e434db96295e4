title = La tour de Babel
reminder =
    Le plus fort lancer bâtit d'abord. Une chute
    coûte un dé. Chaque dé vaut son étage.
goal = Place tes dés le plus haut possible dans la tour commune.
setup = Chacun prend { $share } dés d'une couleur. Le premier joueur reçoit le sac.
turn =
    À chaque manche, chacun lance un de ses dés libres. Les dés sont empilés du plus fort au plus faible, la valeur
    obtenue vers le haut. À égalité, on suit le sens horaire à partir du sac.
    Après la manche, le sac passe au propriétaire du dé du sommet.
rule-collapse =
    Dès qu'un dé tombe, le dernier à avoir bâti met un de ses dés dans le sac. Commencez une nouvelle tour avec tous
    les autres dés. Cela vaut aussi pendant le décompte.
    .title = Chute
end =
    Quand tous les dés restants sont dans la tour, chacun vaut autant de points que son étage, compté depuis le bas.
    Le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Après quelques chutes, il reste deux dés à chacun. Les deux fois, Beat fait moins qu'Anna et bâtit donc après elle : les étages 2 et 4 lui valent 6 points.
row-floors = Étages
item-tower-die = { $count } dés d'une couleur (bosselés si possible)
attempt-stack = { $success ->
    [true] { $player } bâtit, et la tour tient.
   *[false] { $player } bâtit, et la tour s'écroule.
}
