title = Le code du coffre
goal =
    Vous voilà pilleurs de banques au Far West. Ouvre le coffre-fort : compose en trois lancers le code le plus élevé.
variant-niedrig =
    .goal = Ouvre le coffre-fort : compose en trois lancers le code le plus bas.
row-number = Code
example-1 = Anna attend jusqu'au bout un bon lancer pour les centaines et obtient 431. Beat place son 5 en tête et gagne avec 532.
tip = Au deuxième lancer, prends la plus haute place libre à partir de 4.
    .more = En choisissant toujours bien, tu obtiens { $best } en moyenne ; au hasard, { $careless }.
    .unit = Où placer le deuxième lancer
