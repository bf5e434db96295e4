title = Meier
reminder =
    Lance en secret et surenchéris, ou soulève.
    De 31 à 65, puis les doubles, enfin 21 : Meier.
goal = Bluffe sans te faire prendre, et démasque les autres.
turn =
    Qui commence lance les dés sous le gobelet, sur le sous-verre, regarde en secret et annonce une valeur, vraie ou fausse.
    Le gobelet passe doucement à gauche. Quand tu le reçois, tu crois l'annonce ou tu le soulèves.

    Si tu la crois, annonce plus haut et passe le gobelet. Tu peux d'abord relancer ; tu ne peux regarder que ton
    propre lancer. Sur un Meier, tu peux dire "Meier aussi" ; le suivant doit alors soulever.
rule-values = Le dé le plus fort donne les dizaines, l'autre les unités : 31, 32, 41, et ainsi de suite jusqu'à 65. Viennent ensuite les doubles de 1 à 6, et tout en haut 21, le Meier.
    .title = Valeurs
rule-lift =
    Si les dés valent moins que l'annonce, son auteur reçoit un trait ; sinon, c'est celui qui a soulevé.
    Annoncer une valeur qui n'existe pas coûte aussi un trait. Qui reçoit le trait recommence.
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
