title = De 1 à 15 et retour
reminder =
    Calcule tes nombres avec + et − et biffe-les dans l'ordre.
    Le premier à aller jusqu'à { $top } et à revenir gagne.
goal =
    Sois le premier à biffer les nombres de 1 à { $top }, puis à rebours. C'est ainsi, dit-on, qu'on tuait le temps dans
    les prisons du Far West.
turn =
    Lance les trois dés une fois et essaie d'obtenir, par le calcul, le prochain nombre de ta fiche. Utilise un, deux ou
    trois dés, chacun une fois au plus. Seules l'addition et la soustraction sont permises.

    Si tu y arrives, biffe le nombre et essaie le suivant avec le même lancer. Ton tour s'arrête au premier échec. Le
    { $top } se biffe deux fois, à l'aller et au retour ; un même lancer suffit.
example-1 = Avec 1, 3 et 5, Anna forme tous les nombres jusqu'à 9. Son deuxième lancer ne donne pas 10. Au troisième, elle biffe 10 et 11.
example-2 = Anna en est au 7. Avec 1, 3 et 5, elle forme 7, 8 et 9 ; avec le lancer suivant, 10, 11 et 12.
tip = À partir de 13, inutile de chercher : additionne simplement les trois dés.
    .more = Seul un lancer sur { $one_in } donne le { $top }.
    .unit = Lancers qui donnent ce nombre, sur 100
