title = Dix mille
reminder =
    Garde des dés qui marquent, ou ton tour est nul.
    Il faut { $least } pour t'arrêter, { NUMBER($target) } pour finir.
goal = Totalise { NUMBER($target) } points.
turn =
    Lance six dés et garde au moins un dé qui marque. Continue de même avec les autres, ou arrête-toi et note tes
    points. Pour cela, ton tour doit valoir au moins
    { $least }{ $entry ->
        [0] .
       *[other] , et ta première marque au moins { $entry }.
    }

    Si un lancer ne marque rien, tout ton tour est annulé : note 0. Si tu as gardé les six dés, tu peux tous les
    relancer et continuer à compter.
rule-points =
    Seuls les dés d'un même lancer se combinent. Chaque dé de plus double la valeur d'un brelan.

    | [1] | 100 |
    | [5] | 50 |
    | [1][1][1] | 1000 |
    | [2][2][2] … [6][6][6] | 200 … 600 |
    | [1][2][3] … [6] | { $straight } |
    | Trois paires différentes | { $pairs } |
    .title = Points
end =
    Quand un joueur atteint { NUMBER($target) } points, finissez la manche. Le plus haut total gagne ; à égalité, la victoire est
    partagée.
say-counts = Cela rapporte { $n }, soit { $total } pour ce tour.
say-nothing = Rien ne marque : { $player } perd les points de ce tour.
reference-points = Points
reference-triples = Brelans
reference-more = Au-delà
example-1 = Anna garde 100, puis 450, et s'arrête à 550. Beat a 500, relance et les perd.
tip = Prudence avec trois dés : { $three } lancers sur 100 ne marquent rien.
    .more = Avec les six dés, il n'y en a que { $six } sur 100.
    .unit = Lancers sur 100 sans aucun point
param-least = Points requis pour s'arrêter
param-entry = Points requis la première fois
param-straight = Points pour la suite
param-pairs = Points pour trois paires
