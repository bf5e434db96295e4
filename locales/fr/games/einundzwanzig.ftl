title = Le vingt et unième as
reminder =
    Chaque 1 vaut un trait. Comptez-les ensemble :
    celui qui trace le trait numéro { $marathon ->
        [true] 42
       *[false] 21
    } gagne.
goal = Sois celui qui obtient le vingt et unième as de la partie.
turn =
    Lance le dé une fois, puis passe-le. Si tu as fait 1, c'est un as : trace un trait sous ton nom. Comptez à voix
    haute les traits de tous les joueurs réunis.
rule-sprint =
    .title = Sprint
end = Celui qui trace le trait numéro 21 gagne aussitôt, quel que soit le nombre de ses propres traits.
variant-standard =
    .title = Jeu de base
variant-marathon =
    Continuez à compter : seul le trait numéro 42 gagne. Si le joueur qui a tracé le numéro 21 trace aussi le numéro 40,
    il relance aussitôt trois fois. Chaque 1 obtenu ainsi compte.
    .title = Marathon
    .goal = Sois celui qui obtient le quarante-deuxième as de la partie.
    .rule-sprint =
        Retenez qui trace le trait numéro 21. Si ce joueur trace aussi le numéro 40, il relance aussitôt trois fois. Chaque
        1 obtenu ainsi compte.
    .end = Celui qui trace le trait numéro 42 gagne aussitôt, quel que soit le nombre de ses propres traits.
say-count = C'est l'as numéro { $n }.
say-sprint = { $player } peut relancer trois fois.
example-1 = Vers la fin, Anna lance l'as numéro 20. Le suivant est pour Beat : il gagne, bien qu'Anna ait plus de traits.
