title = Mille gagne
reminder =
    Chaque lancer forme un nombre à trois chiffres.
    Approche { $target } en trois fois, sans dépasser.
goal = Avec trois nombres, approche-toi le plus possible de { $target } sans dépasser.
turn =
    Vous jouez trois manches. À ton tour, lance une fois les trois dés et range-les à ta guise en un nombre à trois chiffres.
    Note-le aussitôt ; il ne change plus. Si le total de tes nombres dépasse { $target }, tu es éliminé.
end = Parmi ceux qui restent, le plus haut total gagne ; en cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna note 316 puis, prudente, 245. Au dernier lancer, même le plus grand nombre, 432, passe encore : elle arrive à 993.
row-result = Total
