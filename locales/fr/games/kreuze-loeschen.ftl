title = Les vingt croix
reminder =
    Biffe autant de croix que la somme.
    Trop forte ? Ajoute plutôt la différence.
    Le premier à tout biffer gagne.
goal = Sois le premier à biffer toutes tes croix.
setup = Chacun reçoit une fiche de 20 croix.
turn =
    Lance les deux dés et biffe autant de croix que leur somme. Si la somme dépasse le nombre de croix qui te restent,
    ne biffe rien : calcule la différence et dessine autant de nouvelles croix.
end = Le premier qui biffe ses dernières croix, avec la somme exacte, gagne aussitôt.
example-1 = Après deux lancers, il reste quatre croix à Anna. Le 7 est trop fort : elle en ajoute trois. Le 7 suivant tombe juste.
tip = C'est avec { $best } croix que tu as le plus de chances de finir.
    .more = Avec une seule, aucun lancer ne tombe juste.
    .unit = Chances sur 100, selon les croix restantes
