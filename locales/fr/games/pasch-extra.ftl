title = Le coup du roi
reminder =
    Le premier fixe les lancers ({ $tries } au plus). Le meilleur
    gagne : de 31 à 65, puis les doubles, enfin 21.
goal = Obtiens la meilleure combinaison, sans lancer plus souvent que le premier joueur.
turn =
    Le premier joueur lance les deux dés jusqu'à { $tries } fois et s'arrête quand il veut. Les autres jouent ensuite à
    tour de rôle, sans lancer plus souvent que lui. Tu relances toujours les deux dés, et seul ton dernier lancer
    compte.
rule-values =
    Lis tes dés comme un nombre : le plus fort donne les dizaines, l'autre les unités. Dans l'ordre croissant, les
    combinaisons sont 31, 32, 41, et ainsi de suite jusqu'à 65. Viennent ensuite les doubles, du double 1 au double 6.
    Le 21, appelé "le roi", bat tout.
    .title = Combinaisons
end =
    Quand chacun a joué, la meilleure combinaison gagne et la plus faible perd. En cas d'égalité, celui qui a joué le
    premier l'emporte, même pour la dernière place.
example-1 =
    Anna commence et fait 65 en deux lancers. Beat reste en dessous avec 62 et perd. Chiara gagne avec un double.
row-used = Lancers
say-result = { $player } fait { $n } en { $throws ->
    [one] un lancer
   *[other] { $throws } lancers
}.
play-note = { "" }
row-result = Résultat
name-rank = Rang du lancer
name-worst = Rang le plus bas
tip = À deux, si tu commences, garde ton premier lancer à partir de { $stop }.
    .more = Ton adversaire n'a alors qu'un lancer, lui aussi.
    .unit = Victoires sur 100 parties à deux
param-tries = Maximum de lancers
