title = Les quatre opérations
reminder =
    Cinq dés, et + − × ÷ une fois chacun. Le plus haut
    résultat prend le pot ; le plus riche gagne.
goal = Emploie bien les quatre opérations et gagne le plus de jetons.
setup = Chacun reçoit { $rounds } jetons. Le voisin de droite du premier joueur tient d'abord la banque et ne joue pas cette manche.
turn =
    Verse un jeton au pot. La banque lance pour toi cinq dés, un par un. Le premier est ton nombre de départ. Pour chacun des suivants, choisis aussitôt une opération : plus, moins, fois ou divisé par. Chaque
    opération ne sert qu'une fois. Tu ne peux diviser que si cela tombe juste, sauf au dernier dé, où l'on ignore le
    reste. Le résultat peut être négatif.

    Quand chacun a joué, le plus haut résultat prend le pot. Les ex æquo se le partagent et y laissent les jetons en
    trop. Puis la banque passe au joueur suivant.
end = Après { $rounds } manches, celui qui a le plus de jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Chiara lance pour Anna, qui calcule 4 + 3 = 7, fois 6 font 42, divisé par 1 toujours 42. Elle doit soustraire le dernier 3 : 39.
example-3 = Anna divise par le petit 2, ajoute le 5 et multiplie par le 6. Pour le 3, il ne reste que la soustraction.
choice-sign = { $player } { $value ->
    [plus] additionne
    [minus] soustrait
    [times] multiplie
   *[divide] divise
}.
say-result = Cela fait { $n }.
name-sign = Opération
name-plus = plus
name-minus = moins
name-times = fois
name-divide = divisé par
tip = De 1 à 3, divise ou soustrais ; de 4 à 6, ajoute d'abord, puis multiplie.
    .more = Tu obtiens ainsi { $by_rule } en moyenne, contre { $by_chance } en choisissant au hasard.
    .unit = Prends le premier signe permis
