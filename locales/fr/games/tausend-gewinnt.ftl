title = Dans le mille
reminder =
    Additionne trois nombres faits de trois dés.
    Le plus proche de { $target } sans dépasser gagne.
goal = Additionne trois nombres pour t'approcher le plus possible de { $target }, sans le dépasser.
turn =
    La partie se joue en trois manches. À ton tour, lance les trois dés une fois et range-les dans l'ordre de ton choix
    pour former un nombre à trois chiffres. Note-le aussitôt ; il ne change plus. Si le total de tes nombres dépasse
    { $target }, tu es éliminé.
end =
    Après la troisième manche, le joueur encore en jeu qui a le plus haut total gagne. En cas d'égalité, la victoire est
    partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna note 316 puis, prudente, 245. Au dernier lancer, même le plus grand nombre, 432, passe encore : elle arrive à 993.
row-result = Total
tip = Si tes deux premiers nombres font { $safe }, seul un lancer sur { $one_in } t'élimine.
    .more = Si tu en es déjà à { $risky }, le dernier lancer t'élimine le plus souvent.
    .unit = Éliminations sur 100, selon ton total
