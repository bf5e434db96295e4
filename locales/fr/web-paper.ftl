## A game's sheet, rule card and board.

web-variant = Variante
web-for-players = De { $min } à { $max }
web-with-card = Avec la carte de règles
web-more-options = Autres réglages
web-own-title = Titre de votre choix
web-copies = Exemplaires
web-plays = Parties par feuille
web-plays-help = Sinon, autant qu’il en tient
web-per-table = Joueurs par table
web-per-table-help = Répartit un grand groupe, par exemple 4 ou 4-5

## House rules.

web-house-rules = Règles maison
web-rule-usual = D’habitude: { $usual }
web-rule-range = D’habitude { $usual }, au choix de { $min } à { $max }

## The size of a board.

web-board-pages = Nombre de feuilles
web-board-pages-help = Plusieurs donnent un grand plateau à coller
web-exact-size = Taille exacte
web-board-size = Côté le plus long
web-board-size-help = Par exemple 40 cm. Si cela dépasse le papier, répartissez-le sur plusieurs feuilles.
web-board-piece = Ou: diamètre de vos pions
web-board-piece-help = Par exemple 14 mm
web-board-tile = Répartir sur plusieurs feuilles

## What leads a problem.

web-problem-bad-parameter = Cette règle maison n’est pas possible.
web-problem-no-board = Ce jeu se joue sans plateau.
web-problem-too-many-pages = Cela ferait trop de pages.
web-problem-unknown-variant = Cette variante n’existe pas.
web-problem-fallback = Tout n’est pas traduit dans cette langue.
