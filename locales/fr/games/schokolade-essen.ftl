title = Le jeu du chocolat
reminder =
    Trois essais pour faire 6 : habille-toi et mange aux
    couverts jusqu'au 6 suivant. Pas de gagnant.
goal = Mange autant de chocolat que possible avant qu'un autre ne prenne ta place.
setup =
    Emballez une tablette de { $pieces } carrés dans { $layers } feuilles de papier et ficelez-la. Posez les vêtements et
    les couverts à côté.
turn =
    Lance le dé jusqu'à trois fois. Si tu fais 6, enfile vite bonnet, écharpe, lunettes de soleil et moufles. Alors
    seulement, tu peux ouvrir le paquet et manger carré par carré, le tout au couteau et à la fourchette.

    Pendant ce temps, les autres continuent à lancer sans toi. Dès que quelqu'un fait 6, tu t'arrêtes et tu lui remets
    tout. Il s'habille et reprend là où tu en étais.
end = La partie s'achève quand il n'y a plus de chocolat. Il n'y a pas de gagnant.
item-chocolate = tablette de chocolat
item-paper = { $count } feuilles de papier
item-string = ficelle
item-cap = bonnet
item-mittens = moufles
item-scarf = écharpe
item-sunglasses = lunettes de soleil
item-knife = couteau
item-fork = fourchette
say-takes-over = { $player } s'empare des vêtements et des couverts.
attempt-dress = { $success ->
        [true] { $player } a fini de s'habiller.
       *[false] { $player } se débat encore avec les vêtements.
    }
attempt-unwrap = { $success ->
        [true] { $player } retire une feuille de papier.
       *[false] { $player } s'acharne sur le paquet.
    }
attempt-eat = { $success ->
        [true] { $player } mange un carré.
       *[false] { $player } poursuit un carré avec sa fourchette.
    }
example-1 = Anna fait 6, s'habille et retire la première feuille. Mais Beat fait 6 à son tour, et elle doit tout lui remettre.
example-2 = Anna fait 6, s'habille et s'attaque au paquet. Beat lance trois fois en vain. Puis Chiara fait 6 et prend la place d'Anna.
play-score = { "" }
tip = Fais vite : deux fois sur trois, un des deux suivants prend ta place.
    .more = À lui seul, ton voisin y parvient { $six } fois sur 100.
    .unit = Place perdue en 1 à 4 tours, sur 100
param-layers = Couches de papier
param-pieces = Carrés de la tablette
