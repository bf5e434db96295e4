title = Cloche et marteau
reminder =
    Le pot paie la somme, à toi ou à la carte sortie.
    Quand il est vide, le plus riche gagne.
goal = Achète les bonnes cartes aux enchères et finis avec le plus de jetons. Ce jeu serait né à Vienne vers 1800.
setup =
    Chaque dé a cinq faces blanches ; la sixième porte une valeur de 1 à 6, la cloche ou le marteau. Chacun reçoit
    { $coins } jetons et en verse { $ante } au pot.

    Le premier joueur prend le maillet et met aux enchères le cheval blanc, l'auberge, la cloche, le marteau, puis la
    carte cloche et marteau. À tour de rôle, en commençant par son voisin de gauche, chacun, lui compris, offre au moins
    un jeton de plus, ou renonce à cette carte. Un coup de maillet l'adjuge au plus offrant, qui en verse le prix au
    pot. Sans offre, le premier joueur reçoit la carte pour rien.
turn =
    Lance les huit dés. S'ils montrent la cloche, le marteau ou les deux, le lancer revient au propriétaire de la carte
    correspondante ; sinon, il te revient. Ce joueur prend au pot autant de jetons que la somme des dés. Si aucun dé ne
    montre de valeur, il paie un jeton au propriétaire du cheval. Si c'est le propriétaire du cheval qui ne sort que des
    faces blanches, chacun lui paie un jeton.
rule-inn =
    Si la somme dépasse le nombre de jetons du pot, celui-ci ne paie rien. Le joueur à qui revient le lancer paie la
    différence à l'aubergiste, le propriétaire de l'auberge ; s'il est lui-même l'aubergiste, il ne paie rien. L'auberge
    est désormais ouverte : quand toutes les faces sont blanches, seul le propriétaire du cheval paie, et il donne un
    jeton à l'aubergiste.
    .title = Auberge
rule-broke =
    Tu ne paies jamais plus que tu n'as. Si tu commences ton tour sans jeton, mets tes cartes aux enchères une à une,
    jusqu'à ce que l'une te rapporte des jetons ; sans offre, la carte va au joueur suivant. Si tu restes sans jeton, tu
    es éliminé.
    .title = Ruine
end =
    Quand le pot est vide ou qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. En cas d'égalité, la
    victoire est partagée. Si l'auberge n'a jamais ouvert, chaque joueur qui possède au moins une carte compte
    { $bonus } jetons de plus.
example-1 = Anna a le cheval, Beat la cloche, Chiara l'auberge. La seconde cloche dépasse le pot : Beat paie 4 à l'auberge. Le 5 d'Anna vide le pot.
label-horse = Cheval blanc
label-inn = Auberge
label-bell = Cloche
label-hammer = Marteau
label-both = Cloche et marteau
item-special-die = { $count } dés à vignettes
item-gavel = { $count } maillet
choice-bid = { $value ->
    [true] { $player } enchérit.
   *[false] { $player } passe.
}
choice-offer = { $player } offre { $value }.
say-auction = Aux enchères : { $card ->
    [horse] le cheval blanc
    [inn] l'auberge
    [bell] la cloche
    [hammer] le marteau
   *[both] la carte cloche et marteau
}.
say-sold = Adjugé à { $who }.
say-inn = L'auberge ouvre.
die-bell = la cloche
die-hammer = le marteau
name-bid = Enchérir
name-offer = Offre
tip = Mise gros sur l'auberge : à quatre, c'est de loin la meilleure carte.
    .unit = Gain moyen, pour un pot de 40 jetons
param-ante = Mise au pot
