title = Le menteur aux dés
reminder =
    Surenchéris (31 à 65, doubles, 21) ou soulève.
    Le premier à { $limit } traits perd.
goal = Bluffe, et démasque les autres.
turn =
    Retourne le gobelet sur le sous-verre, regarde en secret et annonce une valeur, vraie ou fausse. Glisse le gobelet à
    ton voisin de
    gauche.

    Il le soulève, ou annonce plus haut et le fait passer. Il ne peut regarder que s'il relance d'abord. Seul
    le Meier peut être répété ("Meier aussi") ; il faut ensuite soulever.
rule-values =
    Le dé le plus fort donne les dizaines : 31, 32, 41 … 65. Suivent les doubles, de un à six, et tout en
    haut 21, le Meier.
    .title = Valeurs
rule-lift =
    Si l'annonce était trop haute, le menteur reçoit un trait ; sinon, celui qui a soulevé. Le perdant rejoue. Un
    lapsus ("55" pour "double cinq") coûte aussi un trait.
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
tip = Méfie-toi dès { $doubt } : moins d'un lancer sur deux atteint cette valeur.
    .more = Seul un lancer sur { $one_in } donne un Meier.
    .unit = Lancers au moins aussi forts, sur 100
param-limit = Traits avant la défaite
