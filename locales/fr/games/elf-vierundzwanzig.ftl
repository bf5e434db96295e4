title = 11 – 24
reminder =
    Ton écart sous 11 ou au-delà de 24 est ton atout.
    Sors-le souvent : le plus haut total gagne.
goal = Obtiens un atout élevé, puis fais-le sortir le plus souvent possible.
turn =
    La première manche fixe ton atout. Lance les cinq dés jusqu'à { $throws } fois, en t'arrêtant quand tu veux ; un dé
    gardé ne se relance plus. Ton atout est l'écart entre ta somme finale et le plus proche des nombres 11 et 24. Sous
    11 ou au-dessus de 24, il te rapportera des points ; entre les deux, il t'en coûtera. Avec exactement 11 ou 24, tu
    es éliminé.

    À la seconde manche, lance les cinq dés. Garde ceux qui montrent ton atout et relance les autres, jusqu'à un lancer
    sans atout. Si tu as gardé les cinq, reprends-les tous et continue. Chaque atout sorti te rapporte ou te coûte sa
    valeur, et le double si tu n'as lancé qu'une fois à la première manche.
end =
    Parmi les joueurs encore en jeu, celui qui a le plus de points gagne. En cas d'égalité, la victoire est partagée. Si
    tous sont éliminés, personne ne gagne.
example-1 = Anna s'arrête aussitôt : son atout 1 compte double. Beat obtient l'atout 2 en deux lancers, le sort deux fois et gagne.
example-4 = Anna totalise 28 : son atout est le 4. À la seconde manche, elle le sort trois fois et marque 12 points.
row-trumps = Atout
row-factors = Multiplicateur
hint-factors = double après un seul lancer
row-hits = Atouts sortis
row-points = Points
play-note = { "" }
say-trump = L'atout est { $n }{ $factor ->
    [2] , et il compte double
   *[other] { "" }
}.
hint-trumps = négatif de 12 à 23
tip = Choisis tôt ton camp : garde soit les 5 et les 6, soit les 1 et les 2.
    .more = Tu finis ainsi sous 11 ou au-dessus de 24 dans { $plus } parties sur 100.
    .unit = Ta somme, sur 100 parties
