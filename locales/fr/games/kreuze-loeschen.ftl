title = Biffer les croix
reminder =
    Biffe autant de croix que la somme des dés.
    Somme trop forte ? Ajoute la différence.
goal = Sois le premier à biffer toutes tes croix.
setup = Chacun reçoit une fiche de 20 croix.
turn =
    Lance deux dés et biffe autant de croix que leur somme. Si tu n'en as pas assez, ne biffe rien,
    mais dessine autant de nouvelles croix qu'il t'en manque.
end = Qui biffe exactement ses dernières croix d'un lancer gagne aussitôt.
example-1 = Après deux lancers, il reste quatre croix à Anna. Le 7 est trop fort : elle en ajoute trois. Le 7 suivant tombe juste.
