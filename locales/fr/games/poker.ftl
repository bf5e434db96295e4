title = Poker aux dés
reminder =
    Trois lancers. Poker > carré > full > suite > brelan >
    deux paires > paire. Le plus riche gagne.
goal = Gagne le plus de jetons grâce aux meilleures mains.
setup = Chacun reçoit { $coins } jetons. Avant chaque manche, chacun en met un au pot.
turn =
    Une manche compte trois tours. Lance cinq dés et note ceux que tu gardes : tu ne relanceras que les autres. Au
    troisième tour, garde tout. Si tu as déjà tout gardé, passe ton tour.

    Après ton lancer, tu peux miser un jeton. Les autres en misent un aussi, ou abandonnent la manche. La meilleure main
    encore en jeu prend le pot. Les ex æquo le partagent et y laissent le reste. Puis le joueur suivant commence.
rule-hands =
    Dans l'ordre : poker (cinq dés égaux), carré, full (brelan et paire), suite de cinq, brelan (trois
    dés
    égaux), deux
    paires, paire, rien. À égalité, comparez les groupes, le plus grand ou le plus haut d'abord, puis les autres dés.
    .title = Mains
end =
    Celui qui finit une manche sans jetons est éliminé. Après { $hands } manches, ou s'il ne reste qu'un joueur, le plus
    riche gagne ; les ex æquo partagent la victoire.
example-1 = Tous deux ont d'emblée deux paires. Anna mise, Beat suit. Aucun ne réussit le full, et les six d'Anna battent les cinq de Beat.
example-4 = Beat mise, Anna suit. Elle relance son 3 et gagne avec un full.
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
tip = Deux paires d'emblée ? Garde-les : tu feras un full { $full } fois sur 100.
param-hands = Manches
