title = La bosse des maths
reminder =
    Calcule tes nombres avec + − × ÷ et biffe-les dans l'ordre.
    Le premier à aller jusqu'à { $top } et à revenir gagne.
goal = Sois le premier à biffer les nombres de 1 à { $top }, puis à rebours.
turn =
    Lance les trois dés une fois et essaie d'obtenir, par le calcul, le prochain nombre de ta fiche. Utilise un, deux ou
    trois dés, chacun une fois au plus. Les quatre opérations et les parenthèses sont permises ; une division doit
    tomber juste.

    Si tu y arrives, biffe le nombre et essaie le suivant avec le même lancer. Ton tour s'arrête au premier échec. Le
    { $top } se biffe deux fois, à l'aller et au retour ; un même lancer suffit.
end = Le premier qui biffe le 1 au retour gagne aussitôt.
example-1 = Avec 2, 3 et 5, Anna va jusqu'à 11, car 2 × 3 + 5 = 11. Son deuxième lancer ne donne pas 12. Le troisième la mène à 13.
example-2 = Avec 1, 3 et 4, Anna forme 11, 12 et 13. Le lancer suivant la mène jusqu'au 16, puis la ramène au 14.
tip = Le plus dur n'est pas le { $top }, mais le { $hardest }.
    .more = Seuls { $least } lancers sur 100 le donnent : cherche bien avant de passer.
    .unit = Lancers qui donnent ce nombre, sur 100
