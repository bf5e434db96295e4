title = Barbillon
reminder =
    Chacun lance, un 6 relance. Le meilleur a une
    maison, deux après égalité. Il en faut { $target }.
goal = Soyez la première équipe à remporter { $target } maisons.
setup = Répartissez-vous en deux équipes égales. S'il manque un joueur à l'une, son premier joueur a chaque fois un lancer de plus, le "Moar".
turn =
    Une équipe ouvre : chacun de ses joueurs lance le dé une fois, et chaque 6 donne un lancer de plus. Notez la somme
    de tous ces lancers. L'autre équipe fait ensuite de même. La plus haute somme remporte une maison, et cette équipe
    ouvre la manche suivante.
rule-double =
    Si une équipe obtient exactement la dernière somme notée par l'autre, la manche vaut deux maisons. Cela vaut aussi
    à l'ouverture. L'équipe qui a ouvert recommence aussitôt. Une manche ne rapporte jamais plus de deux maisons.
    .title = Égalité
end = La première équipe à posséder { $target } maisons gagne.
row-totals = Somme
say-doubled = Égalité : cette manche compte double.
example-1 = Anna et Beat remportent une maison par 10 à 7. Puis ils ouvrent avec exactement 7 : la manche compte double. Ils recommencent et perdent par 5 à 9.
play-strokes = { $points ->
        [1] Une maison
       *[other] Deux maisons
    } pour { $side }.
row-houses = Maisons
