title = La tour chinoise
reminder =
    L'empereur mise des dés, les autres bâtissent.
    Le seul à avoir encore des dés gagne.
goal = Sois le seul à garder des dés de ta couleur.
setup = Chacun prend { $share } dés d'une couleur. Le premier joueur est l'empereur et reçoit le sac.
turn =
    Quand tu es l'empereur, mise un ou plusieurs de tes dés et lance-les avec tous ceux du centre. Les autres bâtissent une tour, un dé
    chacun à tour de rôle : un dé lancé, tel qu'il est tombé, ou un des leurs, tourné à leur gré. La tour doit contenir
    tous les dés lancés et, pour chacun, autant de ses propres dés que tu en as misé, s'il les a.
rule-bet =
    Si la tour tient le temps de compter jusqu'à dix, ta mise reste au centre. Les autres reprennent leurs dés, plus un de leur couleur s'il
    y en a au centre. Si elle tombe, tu reprends ta mise ; qui a déjà posé ses propres dés en laisse un au centre.
    Le prochain joueur qui a encore des dés devient empereur.
    .title = Le pari
end = Si un seul joueur a encore des dés, il gagne. Sinon, après { $hands } manches, qui en a le plus gagne ; en cas d'égalité, la victoire est partagée.
example-1 = L'impératrice Anna mise 2 dés ; il en faut donc 6 dans la tour. Elle s'écroule au cinquième : Beat et Chiara perdent chacun un dé.
item-tower-die = { $count } dés d'une couleur (bosselés si possible)
choice-wager = { $player } est l'empereur et mise { $value }.
choice-own = { $value ->
    [true] { $player } prend un de ses dés.
   *[false] { $player } prend un dé lancé.
}
attempt-stack = { $success ->
    [true] { $player } bâtit, et la tour tient.
   *[false] { $player } bâtit, et la tour s'écroule.
}
say-height = La tour demande { $n } dés.
say-owned = Il en reste { $n } à { $who }.
name-own = Prendre un de ses dés
name-wager = Mise de l'empereur
