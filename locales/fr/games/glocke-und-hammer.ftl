title = Cloche et marteau
reminder =
    Le pot paie les points, à toi ou à la carte sortie.
    Ce qui manque au pot est dû à l'auberge.
goal = Achète les bonnes cartes aux enchères et finis avec le plus de jetons.
setup =
    Chaque dé a cinq faces blanches ; la sixième porte une valeur de 1 à 6, la cloche ou le marteau.
    Chacun reçoit { $coins } jetons et en verse { $ante } au pot.

    Mettez aux enchères le cheval blanc, l'auberge, la cloche, le marteau, puis la carte cloche et marteau. Qui passe renonce à
    cette carte. La meilleure offre va au pot. Sans offre, le premier joueur reçoit la carte pour rien.
turn =
    Lance les huit dés. S'ils montrent la cloche, le marteau ou les deux, le lancer vaut pour le propriétaire de cette carte précise ; sinon,
    pour toi. Ce joueur prend au pot un jeton par point ; sans aucun point, il en paie un au cheval.
    Si le cheval lui-même ne sort que des faces blanches, chacun lui en paie un.
rule-inn =
    S'il sort plus de points qu'il n'y a de jetons au pot, le pot ne paie rien. Celui pour qui vaut le lancer paie la différence à
    l'auberge. Elle est désormais ouverte : quand tout est blanc, seul le cheval paie, un jeton à l'auberge.
    .title = Auberge
rule-broke =
    Tu ne paies jamais plus que tu n'as. Sans jeton à ton tour, mets tes cartes aux enchères une à une, jusqu'à ce
    que l'une te rapporte des jetons ; sans offre, la carte va au joueur suivant. Si tu restes sans jeton, tu es éliminé.
    .title = Ruine
end =
    Quand le pot est vide ou qu'il ne reste qu'un joueur, le plus riche gagne ; en cas d'égalité, la victoire est partagée. Si
    l'auberge n'a jamais ouvert, chaque détenteur de cartes ajoute { $bonus } à ses jetons.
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
