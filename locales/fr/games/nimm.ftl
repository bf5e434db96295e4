title = Jeux de Nim
reminder =
    Retirez des allumettes à tour de rôle.
    La dernière fait perdre ; dans la grille, gagner.
goal = Laisse la dernière allumette à ton adversaire.
setup = Posez { $matches } allumettes sur la table.
turn = À tour de rôle, retirez de 1 à { $most } allumettes. Il est interdit de passer.
end = Qui prend la dernière allumette a perdu.
variant-elf =
    .title = Un tas
variant-haufen = Formez trois tas de { $small }, { $middle } et { $large } allumettes. Prends-en autant que tu veux, mais dans un seul tas.
    .title = Trois tas
variant-sonne = Disposez { $rays } allumettes en rayons de soleil. Prends-en de 1 à { $most }, voisines et sans trou entre elles.
    .title = Soleil
variant-gitter =
    Disposez 16 allumettes en quatre rangées de quatre. Dans une rangée ou une colonne, prends-en autant que tu veux,
    à la suite et sans trou. Ici, qui prend la dernière gagne.
    .title = Grille
example-1 = Anna connaît l'astuce : elle laisse 9 allumettes, puis 5, et enfin 1. Quoi que fasse Beat, la dernière est pour lui.
item-matches = des allumettes
choice-heap = { $player } choisit le tas { $value }.
choice-first = { $player } commence à l'allumette { $value }.
choice-last = { $player } prend tout jusqu'à l'allumette { $value }.
say-left = Reste : { $n }.
name-left = Allumettes restantes
name-heap = Tas
name-heaps = Allumettes par tas
name-first = Première allumette
name-last = Dernière allumette
