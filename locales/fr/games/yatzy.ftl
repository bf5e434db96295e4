title = Yatzy
reminder =
    Lance cinq dés jusqu'à trois fois, en gardant ceux que tu veux.
    Remplis une ligne libre, au besoin avec 0. Le plus haut total gagne.
goal = Marque le plus de points.
turn =
    Lance cinq dés jusqu'à trois fois. Après chaque lancer, choisis à nouveau lesquels garder, ou arrête-toi. Remplis
    ensuite une ligne libre de ta colonne. Si les dés ne conviennent pas, écris 0.
rule-upper =
    Additionne les dés qui montrent le chiffre de la ligne. Dès { $threshold } points dans ces six lignes, le bonus est de { $bonus }.
    .title = Partie du haut
rule-lower =
    Le brelan (trois dés pareils) et le carré (quatre) valent la somme des cinq dés, comme la chance, qui accepte tout.

    | Full : 3 et 2 pareils | 25 |
    | Petite suite : 4 à la suite | 30 |
    | Grande suite : 5 à la suite | 40 |
    | Yatzy : 5 pareils | 50 |
    .title = Partie du bas
rule-joker =
    .title = Un Yatzy de plus
end = La feuille remplie, le plus haut total gagne, bonus compris.
variant-dreizehn =
    .title = Treize lignes
variant-joker =
    Après un Yatzy à 50, chacun des suivants rapporte 100 de plus. Si la ligne Yatzy et celle de son chiffre sont
    remplies, il vaut aussi un full ou une suite.
    .title = Avec joker
    .rule-joker =
        Si ta ligne Yatzy porte 50, chaque nouveau Yatzy rapporte 100 de plus : note-le d'un trait. Remplis comme d'habitude
        la ligne libre de ton choix. Si la ligne Yatzy, même avec 0, et la ligne de son chiffre sont remplies, c'est un
        joker : il vaut aussi full, petite ou grande suite.
variant-nordisch =
    Le bonus est de 50. On ajoute la paire et la double paire. Seuls les dés de la figure comptent, les cinq pour le
    full. La suite 1–5 vaut 15, la suite 2–6 vaut 20.
    .title = Nordique
    .rule-lower =
        Pour la paire, deux paires différentes, le brelan (trois dés pareils) et le carré (quatre), seuls les dés de la figure
        comptent. Le full, un brelan et une autre paire, vaut la somme des cinq dés, comme la chance, qui accepte tout.

        | Petite suite : de 1 à 5 | 15 |
        | Grande suite : de 2 à 6 | 20 |
        | Yatzy : 5 pareils | 50 |
example-1 = Anna a un full, Beat trois fois le 4.
row-upper = Partie du haut
row-pips-1 = As
row-pips-2 = Deux
row-pips-3 = Trois
row-pips-4 = Quatre
row-pips-5 = Cinq
row-pips-6 = Six
row-subtotal = Sous-total
row-bonus = Bonus
row-lower = Partie du bas
row-pair = Paire
row-two_pairs = Double paire
row-three_alike = Brelan
row-four_alike = Carré
row-full_house = Full
row-small_straight = Petite suite
row-large_straight = Grande suite
row-five_alike = Yatzy
row-chance = Chance
row-further = Yatzy de plus
row-lower_total = Sous-total
hint-upper = seul ce chiffre compte
hint-lower =
    { $nordic ->
        [true] exemples, sauf les suites
       *[false] dés en exemple
    }
choice-keep = { $items ->
    [0] { $player } relance tous les dés.
    [5] { $player } s'arrête.
   *[other] { $player } garde { $value }.
}
choice-row = { $player } choisit "{ $value }".
play-strokes = { $side } reçoit { $points } points de plus.
name-lacking = Manque pour le bonus
name-has_fifty = Yatzy à 50
name-joker = Joker
name-is_further = Yatzy de plus
tip = Avec 2-3-4-5, deux lancers donnent la grande suite à { $open } % ; avec 1-2-3-4, à { $closed } %.
param-threshold = Points requis pour le bonus
