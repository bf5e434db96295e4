title = Vingt-trois
reminder =
    Vise { $target } par le calcul. Ceux qui dépassent paient,
    ou à défaut le plus bas. Le plus riche gagne.
goal =
    Au Far West, nul ne compte plus vite que le banquier et l'aubergiste. Combine quatre dés par le calcul pour
    t'approcher de { $target } sans le dépasser, et garde le plus de jetons.
setup = Chacun reçoit { $rounds } jetons.
turn =
    Lance les quatre dés. Tu as 30 secondes pour combiner leurs valeurs, avec les opérations de ton choix (+, −, ×, ÷),
    et noter ton calcul ; sinon, c'est leur somme qui compte. Chaque dé sert exactement une fois. Les parenthèses sont
    permises, mais pas les fractions ni les nombres négatifs.

    Quand chacun a joué, tous ceux qui dépassent { $target } mettent un jeton au pot. Si personne ne dépasse, ce sont
    ceux qui ont le plus petit résultat qui paient, sauf si tous sont à égalité.
end = Après { $rounds } manches, celui qui a le plus de jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna tombe pile, Chiara presque. Personne ne dépasse : Beat paie pour le plus petit résultat.
example-3 = Anna tombe juste, Beat presque. Personne ne dépasse : Chiara paie, car elle a le plus petit résultat.
item-timer = { $count } chronomètre
choice-result = { $player } obtient { $value }.
name-result = Résultat
play-note = { "" }
tip = Cherche encore : { $exact } lancers sur 100 permettent de faire { $target } pile.
    .more = Seuls { $far } sur 100 t'obligent à te contenter de { $low } ou moins.
    .unit = Meilleur résultat, sur 100 lancers
