title = Va-tout
reminder =
    Cinq dés, et + − × ÷ une fois chacun.
    Le plus haut résultat prend le pot.
goal = Emploie bien les quatre opérations et gagne le plus de jetons.
setup = Chacun reçoit { $rounds } jetons. Le voisin de droite du premier joueur tient d'abord la banque et ne joue pas cette manche.
turn =
    Verse un jeton au pot. La banque lance pour toi cinq dés, un par un. Le premier est ton nombre de départ. Utilise aussitôt chacun des
    suivants : plus, moins, fois ou divisé, chaque opération une seule fois. Tu ne peux diviser que si cela tombe juste, sauf
    au dernier dé, où l'on ignore le reste. Le résultat peut être négatif.

    Quand tous ont joué, le plus haut résultat prend le pot. À égalité, on le partage et le reste y demeure. Puis la banque passe à gauche.
end = Après { $rounds } manches, qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Chiara lance pour Anna, qui calcule 4 + 3 = 7, fois 6 font 42, divisé par 1 toujours 42. Elle doit soustraire le dernier 3 : 39.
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
