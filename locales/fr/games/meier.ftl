title = Le menteur aux dés
reminder =
    Surenchéris (31 à 65, doubles, 21) ou soulève.
    Le premier à { $limit } traits perd.
goal = Bluffe, et démasque les autres.
turn =
    Lance sous le gobelet, regarde en secret et annonce une valeur, vraie ou fausse. Glisse gobelet et sous-verre vers
    la gauche.

    Le suivant soulève, ou annonce plus haut et fait passer. Il peut d'abord relancer, et alors seulement regarder. Seul
    le Meier peut être répété ("Meier aussi") ; il faut ensuite soulever.
rule-values =
    Le dé le plus fort donne les dizaines : 31, 32, 41 … 65. Suivent les doubles, de un à six, et tout en
    haut 21, le Meier.
    .title = Valeurs
rule-lift =
    Une annonce trop haute vaut un trait à son auteur ; sinon, il va à celui qui a soulevé. Qui le reçoit rejoue. Une
    annonce non valable ("55" pour "double cinq") coûte aussi un trait.
    .title = Soulever
end = Le premier à { $limit } traits a perdu.
example-1 = Anna annonce honnêtement 54. Beat la croit, lance trop bas et prétend avoir 62. Chiara soulève : le trait est pour Beat.
choice-call = { $player } annonce { $value ->
    [11] double un
    [22] double deux
    [33] double trois
    [44] double quatre
    [55] double cinq
    [66] double six
    [21] Meier
   *[other] { $value }
}.
choice-act = { $player } { $value ->
    [lift] soulève le gobelet.
    [pass] y croit et ne touche pas aux dés.
    [blind] y croit et relance sans regarder.
   *[look] y croit, relance et regarde.
}
say-matched = { $player } dit "Meier aussi".
tip = Méfie-toi dès { $doubt } : moins d'un lancer sur deux monte aussi haut.
    .more = Seul un lancer sur { $one_in } donne un Meier.
    .unit = Lancers au moins aussi forts, sur 100
