title = La tour chinoise
reminder =
    L'empereur mise des dés, les autres bâtissent.
    Le dernier à avoir des dés gagne.
goal = Sois le seul à garder des dés de ta couleur.
setup = Chacun prend { $share } dés d'une couleur. Le premier joueur est l'empereur et reçoit le sac.
turn =
    Quand tu es l'empereur, tu paries que la tour va tomber. Mise un ou plusieurs de tes dés et lance-les avec tous ceux
    du milieu de la table. Les autres bâtissent alors une tour, en posant un dé chacun à tour de rôle : soit un dé
    lancé, tel qu'il est tombé, soit un des leurs, tourné comme ils veulent. Ils doivent poser tous les dés lancés.
    Chacun d'eux doit aussi poser autant de ses propres dés que tu en as misé, ou tous s'il en a moins.
rule-bet =
    Si la tour achevée tient le temps de compter jusqu'à dix, ta mise reste au milieu. Les autres reprennent leurs dés,
    plus un dé de leur couleur s'il y en a au milieu. Si elle tombe, tu reprends ta mise, et chaque joueur qui avait
    déjà posé de ses propres dés en laisse un au milieu. Le joueur suivant qui a encore des dés devient empereur.
    .title = Le pari
end =
    Si un seul joueur a encore des dés, il gagne. Sinon, après { $hands } manches, celui qui en a le plus gagne. En cas
    d'égalité, la victoire est partagée.
example-1 =
    L'impératrice Anna mise 2 dés ; il en faut donc 6 dans la tour. Celle-ci s'écroule au cinquième dé : Beat et Chiara
    perdent chacun un dé.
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
