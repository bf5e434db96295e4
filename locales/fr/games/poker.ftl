title = Poker
reminder =
    Poker > carré > full > suite >
    brelan > deux paires > paire. Trois lancers.
goal = Remporte le pot avec la meilleure main et finis avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons. Avant chaque manche, tous en versent un au pot.
turn =
    Les dés font trois fois le tour de la table. Lance les cinq et note ceux que tu gardes ; ils sont acquis. La fois suivante, tu ne lances que
    les autres ; la troisième fois, tous comptent. Si tu en as déjà noté cinq, tu passes.

    Après ton lancer, tu peux miser un jeton de plus. Chacun des autres en verse aussitôt un, ou se couche pour la manche. Le pot va à
    la meilleure main ou au seul joueur restant. À mains égales, on le partage et le reste y demeure. Puis le suivant commence.
rule-hands =
    Dans l'ordre : poker (cinq dés identiques), carré, full (trois et deux), suite de cinq, brelan, deux paires, une paire, rien.
    À figure égale, la valeur départage : d'abord le groupe le plus grand ou le plus fort, enfin les dés isolés, du plus fort au plus faible.
    .title = Mains
end = Qui n'a plus rien après une manche est éliminé. Après { $hands } manches, qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Tous deux ont d'emblée deux paires. Anna mise, Beat suit. Aucun ne réussit le full, et les six d'Anna battent les cinq de Beat.
choice-raise = { $value ->
    [true] { $player } mise un jeton de plus.
   *[false] { $player } ne mise rien de plus.
}
choice-call = { $value ->
    [true] { $player } suit.
   *[false] { $player } se couche.
}
name-raise = Miser plus
name-call = Suivre
