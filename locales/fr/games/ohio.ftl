title = Ohio
reminder =
    Jusqu'à { $throws } lancers, garde les bons dés,
    remplis une ligne. Le plus haut total gagne.
goal = Remplis tes huit lignes en marquant le plus de points possible.
turn =
    Lance les six dés. Tu as droit à { $throws } lancers et, après chacun, tu gardes ou reprends les dés de ton choix.
    Tu dois ensuite remplir une ligne libre. Si les dés n'y conviennent pas, notes-y 0.
rule-rows =
    Aux lignes 1 à 6, seuls comptent les dés de cette valeur. Un Ohio montre chaque valeur une fois et rapporte
    { $straight } points. À la ligne Chance, tous les dés comptent.
    .title = Décompte
end = Après huit manches, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna collectionne les cinq et marque 20 points. Il ne manque à Beat que le 5 pour un Ohio. Il l'obtient au deuxième lancer : 40 points.
row-ohio = Ohio
row-chance = Chance
hint-chance = tous les dés
choice-row = { $value ->
    [7] { $player } choisit la ligne Ohio.
    [8] { $player } choisit la ligne Chance.
   *[other] { $player } choisit la ligne { $value }.
}
