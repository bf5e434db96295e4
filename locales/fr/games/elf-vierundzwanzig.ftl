title = 11 – 24
reminder =
    L'écart sous 11 ou au-dessus de 24 est ton atout.
    Sors-le ensuite le plus souvent possible.
goal = Obtiens un atout élevé, puis sors-le le plus souvent possible.
turn =
    À la première manche, tu as droit à { $throws } lancers de cinq dés. Un dé gardé ne se relance plus ; tu t'arrêtes quand tu veux.
    Ton atout est l'écart entre ta somme et 11 ou 24, selon le plus proche. Sous 11 et au-dessus de 24, il est positif ; entre les deux, il est
    négatif. Avec 11 ou 24 tout juste, tu es éliminé.

    À la seconde manche, lance les cinq dés, écarte chaque atout et relance les autres, jusqu'à un lancer sans atout. Si les
    cinq sont écartés, continue avec tous. Chaque atout sorti compte sa valeur, en plus ou en moins. Si tu n'as lancé qu'une fois à la première
    manche, tout compte double.
end = Parmi ceux qui restent, qui a le plus de points gagne ; en cas d'égalité, la victoire est partagée. Si tous sont éliminés, personne ne gagne.
example-1 = Anna s'arrête aussitôt : son atout 1 compte double. Beat obtient l'atout 2 en deux lancers, le sort deux fois et gagne.
row-trumps = Atout
row-factors = Facteur
hint-factors = double après un seul lancer
row-hits = Atouts sortis
row-points = Points
play-note = { "" }
say-trump = L'atout est { $n }{ $factor ->
    [2] , et il compte double
   *[other] { "" }
}.
