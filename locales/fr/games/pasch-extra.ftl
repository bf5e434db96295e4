title = Doublet spécial
reminder =
    Qui ouvre fixe les lancers : { $tries } au plus.
    De 31 à 65, puis les doubles, enfin 21 : le King.
goal = Fais mieux que l'ouvreur, sans lancer plus souvent.
turn =
    Qui ouvre lance les deux dés jusqu'à { $tries } fois et s'arrête quand il veut. Les autres, tour à tour, n'ont pas droit à plus
    de lancers que lui. Tu lances toujours les deux dés, et seul ton dernier lancer compte.
rule-values = Le dé le plus fort donne les dizaines, l'autre les unités : 31, 32, 41, et ainsi de suite jusqu'à 65. Viennent ensuite les doubles de 1 à 6, et tout en haut 21, le King.
    .title = Valeurs
end = Quand tous ont joué, le meilleur lancer gagne et le plus faible perd. À égalité, qui a joué avant l'emporte.
example-1 = Anna ouvre avec 65 en deux lancers. Beat reste en dessous avec 62 et perd. Chiara gagne avec un double.
row-used = Lancers
say-result = { $player } fait { $n } en { $throws ->
    [one] un lancer
   *[other] { $throws } lancers
}.
play-note = { "" }
row-result = Valeur
name-rank = Rang du lancer
name-worst = Rang le plus bas
