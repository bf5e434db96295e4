title = Poker aux dés
reminder =
    Trois lancers. Poker > carré > full > suite > brelan >
    deux paires > paire. Le plus riche gagne.
goal = Remporte le pot avec la meilleure main et finis avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons. Avant chaque manche, chacun en met un au pot.
turn =
    À chaque manche, les dés font trois fois le tour de la table. La première fois, lance les cinq dés et note ceux que
    tu gardes : ils sont acquis. Ensuite, ne lance que les dés qui te manquent ; la troisième fois, tu dois tous les
    garder. Si tu en as déjà noté cinq, passe ton tour.

    Après ton lancer, tu peux mettre un jeton de plus au pot. Chacun des autres doit alors en mettre un aussi, ou se
    coucher : il abandonne la manche. Le pot va à la meilleure main, ou au seul joueur qui ne s'est pas couché. Les ex
    æquo se le partagent et y laissent les jetons en trop. Le joueur suivant commence la nouvelle manche.
rule-hands =
    De la plus forte à la plus faible : poker (cinq dés identiques), carré (quatre), full (brelan et paire), suite de
    cinq dés, brelan (trois dés identiques), deux paires, une paire, rien. Entre deux mains du même type, comparez les
    valeurs : d'abord le groupe le plus nombreux ou la plus haute paire, puis les autres dés, du plus fort au plus
    faible.
    .title = Mains
end =
    Celui qui n'a plus de jetons après une manche est éliminé. Après { $hands } manches, ou dès qu'il ne reste qu'un
    joueur, celui qui a le plus de jetons gagne. En cas d'égalité, la victoire est partagée.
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
legend-round = Manche
