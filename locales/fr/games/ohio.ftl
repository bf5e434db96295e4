title = Ohio
reminder =
    Jusqu'à { $throws } lancers en gardant les bons dés, puis
    remplis une ligne. Le plus haut total gagne.
goal = Remplis tes huit lignes en marquant le plus de points possible.
turn =
    Lance les six dés. Tu as droit à { $throws } lancers : après chacun, garde les dés que tu veux et relance les
    autres. Un dé gardé peut être relancé plus tard. Remplis ensuite une ligne libre de ta fiche. Si tes dés n'y
    rapportent rien, notes-y 0.
rule-rows =
    - Lignes 1 à 6 : la somme des dés qui montrent le chiffre de la ligne.
    - Ohio (1–6) : { $straight } points pour [1][2][3][4][5][6].
    - Chance : la somme de tous les dés.
    .title = Décompte
end = Après huit manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna collectionne les cinq et marque 20 points. Il ne manque à Beat que le 5 pour un Ohio. Il l'obtient au deuxième lancer : 40 points.
example-3 = Anna collectionne les cinq et marque 20 points. Il ne manque à Beat que le 5 pour un Ohio. Il l'obtient au deuxième lancer : 40 points.
row-ohio = Ohio
row-chance = Chance
hint-chance = tous les dés
legend-hits = Dés de cette valeur
choice-row = { $value ->
    [7] { $player } choisit la ligne Ohio.
    [8] { $player } choisit la ligne Chance.
   *[other] { $player } choisit la ligne { $value }.
}
tip = Ne compte pas sur l'Ohio, même s'il ne te manque qu'un chiffre.
    .more = Avec cinq chiffres différents d'emblée, tu le réussis { $five } fois sur 100.
    .unit = Ohios sur 100, selon le premier lancer
param-straight = Points pour l'Ohio
