title = Le jeu de Nim
reminder =
    Retirez des allumettes à tour de rôle.
    Celui qui prend la dernière perd.
goal = Laisse la dernière allumette à ton adversaire.
setup = Posez { $matches } allumettes sur la table.
turn = À tour de rôle, retirez de 1 à { $most } allumettes. Il est interdit de passer.
end = Celui qui prend la dernière allumette a perdu.
variant-elf =
    .title = Un tas
variant-haufen = Formez trois tas de { $small }, { $middle } et { $large } allumettes. Prends-en autant que tu veux, mais dans un seul tas.
    .title = Trois tas
    .setup = Formez trois tas de { $small }, { $middle } et { $large } allumettes.
    .turn = Jouez à tour de rôle. Choisis un tas et retires-en autant d'allumettes que tu veux, mais au moins une.
variant-sonne = Disposez { $rays } allumettes en rayons de soleil. Prends-en de 1 à { $most }, voisines et sans trou entre elles.
    .title = Soleil
    .setup = Disposez { $rays } allumettes en cercle, comme les rayons d'un soleil.
    .turn =
        À tour de rôle, retirez de 1 à { $most } allumettes voisines, sans trou entre elles. On ne referme pas les trous.
        Il est interdit de passer.
variant-gitter =
    Disposez 16 allumettes en quatre rangées de quatre. Dans une rangée ou une colonne, prends-en autant que tu veux, à
    la suite et sans trou. Ici, celui qui prend la dernière gagne.
    .title = Grille
    .reminder =
        Retirez des allumettes d'une rangée ou d'une colonne.
        Celui qui prend la dernière gagne.
    .goal = Prends la dernière allumette.
    .setup = Disposez 16 allumettes en quatre rangées de quatre.
    .turn =
        Jouez à tour de rôle. Dans une rangée ou une colonne, retire une allumette, ou plusieurs qui se suivent sans trou.
        On ne referme pas les trous.
    .end = Celui qui prend la dernière allumette gagne.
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
tip = Laisse { $high } allumettes, puis { $low }, puis 1 : tu gagnes à coup sûr.
    .more = Commence et prends-en { $first }, puis complète à { $step } chaque prise de l'adversaire.
    .unit = Allumettes après ton tour
param-most = Maximum par tour
param-small = Premier tas
param-middle = Deuxième tas
param-large = Troisième tas
param-rays = Rayons du soleil
