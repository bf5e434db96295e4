title = La plus belle suite
reminder =
    Jusqu'à { $throws } lancers pour faire une suite. La plus
    haute gagne ; à égalité, la plus rapide.
goal = Obtiens la plus haute suite : 1-2-3, 2-3-4, 3-4-5 ou 4-5-6.
turn =
    Tu as droit à { $throws } lancers, chaque fois avec les trois dés. Tu peux t'arrêter après chacun ; seul ton dernier
    lancer compte. Pour une suite comme 3-4-5, note 345 ; pour tout autre lancer, 0.
end =
    Quand chacun a joué, la plus haute suite gagne. Entre deux suites égales, celle qui a demandé le moins de lancers
    l'emporte. Si l'égalité persiste, la victoire est partagée. Si personne n'a de suite, rejouez la manche.
variant-standard =
    .title = Tout relancer
variant-stehenlassen = Avant de relancer, tu peux garder deux dés et ne lancer que le troisième.
    .title = Garder des dés
    .reminder =
        { $throws } lancers au plus ; tu peux garder deux dés. La
        plus haute suite gagne, puis la plus rapide.
    .turn =
        Tu as droit à { $throws } lancers, le premier avec les trois dés. Ensuite, relance les trois, ou gardes-en deux et
        ne lance que le troisième. Tu peux t'arrêter après chaque lancer ; les dés comptent tels qu'ils sont alors.
example-1 = Beat renonce à une suite trop basse et réussit 3-4-5 au dernier lancer. Anna a fait la même suite en deux lancers : elle gagne.
row-run = Suite
row-tries = Lancers
play-note = { "" }
play-score = { "" }
name-used = Lancers faits
name-pairs = Au choix
tip = À deux, si tu commences et fais d'emblée 1-2-3, arrête-toi.
    .more = Tu gagnes ainsi { $stopping } parties sur 100, contre { $throwing } en relançant.
    .unit = Victoires sur 100 parties à deux
