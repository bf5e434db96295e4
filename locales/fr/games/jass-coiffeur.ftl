title = Jass coiffeur
reminder =
    Chaque camp choisit chaque ligne une fois et
    marque seul : points × facteur. Le meilleur gagne.
goal = Joue chaque atout une fois, et garde les gros facteurs pour tes bonnes mains.
setup =
    On joue comme au chibre, avec 36 cartes, neuf chacun. Les joueurs qui se font face forment un camp et partagent
    une colonne. La donne tourne vers la droite.
rule-choice =
    Le joueur à droite du donneur choisit une ligne encore libre pour son camp, ou passe la main à droite. Si tous
    passent, le premier doit choisir. On saute un camp qui n’a plus de ligne libre. Celui qui a choisi entame.

    Par le haut (↓) et par le bas (↑), il n’y a pas d’atout : la plus haute ou, respectivement, la plus basse carte de
    la couleur demandée l’emporte. Au joker, tu choisis librement l’un de ces deux jeux ou une couleur.{ $slalom ->
        [true] { " " }Au slalom, haut et bas alternent à chaque pli ; au Guschti, on change une fois, après le cinquième (à trois, le sixième). Les cartes comptent comme au premier pli.
       *[false] { "" }
    }
    .title = Choisir l’atout
rule-score =
    Seul le camp qui a choisi compte les points de ses plis. Avec les 5 du dernier pli, 157 points sont en jeu ; un
    match (tous les plis) en vaut { $all_tricks }. Les annonces et le stöck ne comptent pas. Notez les points sur le
    trait, multipliez-les par le facteur et inscrivez le résultat dans la case. Quand tout est rempli, le plus haut
    total gagne ; en cas d’égalité, la victoire est partagée.
    .title = Décompte
variant-zu-viert =
    .title = À quatre
variant-zu-dritt =
    Chacun joue pour soi et reçoit douze cartes. Celui qui a choisi joue contre les deux autres.
    .title = À trois
    .setup = On joue comme au chibre, avec 36 cartes. { variant-zu-dritt } La donne tourne vers la droite.
column-cards = Points
column-points = Résultat
legend-obenabe = Par le haut
legend-undenufe = Par le bas
row-acorns = Pique
row-roses = Trèfle
row-shields = Carreau
row-bells = Cœur
row-obenabe = Par le haut
row-undenufe = Par le bas
row-mixed-1 = Slalom
row-mixed-2 = Guschti
row-jokers-1 = Joker
row-jokers-2 = Joker
reference-cards = Cartes
reference-trumps = À l’atout
reference-no-trumps = Sans atout
reference-deal = Plis
label-ace = As
label-king = Roi
label-queen = Dame
label-jack = Valet
label-ten = Dix
label-nine = Neuf
label-eight = Huit
label-six = Six
label-others = Autres
label-last = Dernier pli
label-all = En jeu
label-match = Tous les plis
param-all_tricks = Points pour un match
param-slalom = Avec slalom et Guschti
