title = Macao
reminder =
    Trois lancers, et un quatrième si tu veux.
    Le plus proche de { $limit } sans dépasser gagne.
goal = Approche-toi le plus possible de { $limit } sans dépasser ce nombre.
turn =
    Lance le dé trois fois et additionne les valeurs. Puis décide : tu t'arrêtes, ou tu risques un quatrième lancer, que
    tu devras ajouter. Note ta somme.

    Si elle dépasse { $limit }, tu notes 0 et tu es éliminé. Cela peut arriver dès les trois premiers lancers.
end =
    Quand chacun a joué, la plus haute somme notée gagne. En cas d'égalité, la victoire est partagée. Si tous sont
    éliminés, personne ne gagne.
say-over = { $player } arrive à { $n } : c'est trop.
example-1 = Anna s'arrête à 11. Après trois lancers, Beat est derrière et doit risquer le quatrième. Avec 13, il est éliminé.
name-best = Meilleur total jusqu'ici
tip = À partir de { $stop }, arrête-toi : en moyenne, relancer rapporte moins.
    .more = Mais si quelqu'un te devance déjà, il faut tenter ta chance.
    .unit = Points en moyenne
param-limit = Limite
