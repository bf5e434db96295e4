title = La musaraigne
reminder =
    Lance jusqu'à obtenir l'atout, { $tries } fois au plus.
    Le plus rapide gagne, le plus lent perd.
goal = Obtiens l'atout en aussi peu de lancers que possible.
setup = Le premier joueur lance le dé une fois : la valeur obtenue est l'atout, pour toute la table.
turn =
    Lance le dé jusqu'à obtenir l'atout, mais { $tries } fois au plus. Note combien de lancers il t'a fallu. Si l'atout
    n'est pas sorti, note un lancer de plus que la limite.
end =
    Quand chacun a joué, celui qui a noté le moins de lancers gagne. Celui qui en a noté le plus perd : c'est la
    musaraigne. Les ex æquo partagent leur place ; si tous sont à égalité, il n'y a pas de musaraigne.
row-needed = Lancers
say-trump = L'atout est le { $n }.
example-1 = Le premier lancer d'Anna fait du 5 l'atout. Elle l'obtient ensuite en 2 lancers. Il en faut 4 à Beat, qui est la musaraigne.
play-score = Lancers pour { $side } : { $points }.
tip = Dans { $never } tours sur 100, l'atout ne sort à aucun des { $tries } lancers.
    .more = Quand il sort, c'est au premier lancer plus souvent qu'à tout autre.
    .unit = Lancers notés, sur 100 tours
param-tries = Maximum de lancers
