title = Transmission de pensée
reminder =
    Fais calculer (premier dé × 2 + 5) × 5 + second dé.
    Retire 25 : les deux chiffres sont les deux dés.
goal = Devine les valeurs de deux dés sans les voir.
turn =
    Tourne le dos. Un joueur lance deux dés et fait de tête le calcul que tu lui dictes : multiplier la valeur d'un dé
    par 2, ajouter 5, multiplier le tout par 5, puis ajouter la valeur de l'autre dé. Il ne te donne que le résultat.
rule-trick = Retire 25 du résultat. Le chiffre des dizaines est le premier dé, celui des unités le second.
    .title = Le truc
end = Annonce les valeurs des deux dés et retourne-toi. Le truc marche à tous les coups.
example-1 = Beat fait 6 et 5 et arrive à 90. Anna retire vingt-cinq en secret et lit les deux dés dans 65.
say-result = { $player } calcule ({ $first } × 2 + 5) × 5 + { $second } et annonce { $n }.
say-answer = { $player } retire 25, obtient { $n } et annonce { $first } et { $second }.
tip = La deuxième fois, fais ajouter { $added } au lieu de 5, et retire { $taken } à la fin.
    .more = Ton truc sera plus difficile à percer.
