title = Le vingt et unième as
reminder =
    Chaque 1 fait avancer le jeton commun.
    Celui qui l'amène sur la case { $marathon ->
        [true] 42
       *[false] 21
    } gagne.
goal = Sois celui qui obtient le vingt et unième as de la partie.
turn =
    Posez un seul jeton pour tous sur la case de départ. Lance le dé une fois, puis passe-le. Si tu as fait 1, c'est un
    as : avance le jeton d'une case.
rule-sprint =
    .title = Sprint
end = Celui qui amène le jeton sur la case 21 gagne aussitôt.
variant-standard =
    .title = Jeu de base
variant-marathon =
    Continuez à compter : seule la case 42 gagne. Si le joueur qui a atteint la case 21 atteint aussi la case 40,
    il relance aussitôt trois fois. Chaque 1 obtenu ainsi compte.
    .title = Marathon
    .goal = Sois celui qui obtient le quarante-deuxième as de la partie.
    .rule-sprint =
        Retenez qui atteint la case 21. Si ce joueur atteint aussi la case 40, il relance aussitôt trois fois. Chaque
        1 obtenu ainsi compte.
    .end = Celui qui amène le jeton sur la case 42 gagne aussitôt.
say-count = C'est l'as numéro { $n }.
say-sprint = { $player } peut relancer trois fois.
example-1 =
    Vers la fin, Anna atteint la case 20. Beat obtient l'as suivant et gagne, bien qu'Anna en ait obtenu davantage.
play-score = { "" }
tip = Celui qui atteint la case 20 a le moins de chances de gagner.
    .more = À quatre, il ne gagne que { $mover } parties sur 100, contre { $next } pour le suivant.
    .unit = Victoires sur 100, selon qui joue après 20
