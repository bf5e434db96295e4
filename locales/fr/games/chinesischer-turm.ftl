title = La tour chinoise
reminder =
    L'empereur parie des dés que la tour tombera.
    Le dernier à avoir des dés gagne.
goal = La tour du magicien vacille ! Sois le seul à garder des dés.
setup = Chacun prend { $share } dés d'une couleur. Le premier joueur est l'empereur.
turn =
    Si tu es l'empereur, tu paries que la tour va tomber. Mise un ou plusieurs de tes dés et lance-les avec ceux du
    milieu. Les autres empilent un dé à tour de rôle : un dé lancé, tel qu'il est tombé, ou un des leurs, tourné à leur
    gré. Tous
    les dés lancés doivent y passer, et chacun ajoute autant des siens que tu en as misé, ou tous ceux qui lui restent.
rule-bet =
    Si la tour achevée tient le temps de compter jusqu'à dix, ta mise reste au milieu. Les autres reprennent leurs dés,
    plus un dé de leur couleur s'il y en a au milieu. Si elle tombe, tu reprends ta mise, et chacun laisse au milieu un
    de ses dés, s'il en a posé. Le joueur suivant qui a encore des dés devient empereur.
    .title = Le pari
end =
    Après { $hands } paris, c'est la finale : on ne regagne plus de dé. Si la tour tombe, seul le dernier à avoir posé
    perd un dé, qui va dans le sac. Le dernier à avoir des dés gagne.
example-1 =
    L'impératrice Anna mise 2 dés ; il en faut donc 6 dans la tour. Celle-ci s'écroule au cinquième dé : Beat et Chiara
    perdent chacun un dé.
example-3 = Anna mise un dé. La tour tombe : Beat et Chiara en perdent un chacun.
example-5 = Dario pose un de ses dés sur le 2 et le 5 d'Anna. La tour tombe : lui seul perd un dé.
item-tower-die = { $count } dés d'une couleur (irréguliers si possible)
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
param-hands = Paris avant la finale
param-share = Dés par joueur
