title = La bonne addition
reminder =
    Si un dé vaut la somme des deux autres,
    marque sa valeur. Le plus haut total gagne.
goal = Marque le plus de points grâce aux lancers où un dé vaut la somme des deux autres.
turn =
    À ton tour, lance les trois dés une fois. Si l'un d'eux vaut exactement la somme des deux autres, marque sa valeur.
    Sinon, le lancer est raté et ne rapporte rien.
end =
    Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, celui qui a raté le moins de lancers
    l'emporte. Si l'égalité persiste, la victoire est partagée.
example-1 = Le 2 et le 4 d'Anna font 6, mais 1 et 3 ne font pas 5. Beat réussit deux fois et mène.
tip = Le meilleur score est le plus fréquent : une réussite sur trois vaut 6.
    .more = Mais seuls { $any_hit } lancers sur 100 réussissent.
    .unit = Réussites sur 100 lancers
