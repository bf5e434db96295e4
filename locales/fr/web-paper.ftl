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

web-board-files = Si les pions ont leur propre fichier, vous recevez le tout dans une archive ZIP.
web-board-pages = Nombre de feuilles
web-board-pages-help = Plusieurs donnent un grand plateau à coller
web-exact-size = Taille exacte
web-board-size = Côté le plus long
web-board-size-help = Par exemple 40 cm. Un grand plateau s’imprime sur plusieurs feuilles à coller.
web-board-piece = Ou: diamètre de vos pions
web-board-piece-help = Par exemple 14 mm
web-holes = Trous pour fiches ou billes
web-holes-help = Leur diamètre, par exemple 6 mm
web-kerf = Saignée
web-kerf-help = La largeur que brûle le faisceau, par exemple 0,15 mm
web-hairline = Épaisseur du trait dans le SVG
web-hairline-help = Celle que demande votre machine, par exemple 0,01 mm

## What a field says in place of a problem's own text.

web-advice-commas = Cela s’imprime comme un seul nom. Séparez les noms par des virgules.
web-advice-names = On joue à { $max } au plus par table. Répartissez un plus grand groupe sous « Autres réglages ».
web-advice-more-names = Il y a plus de noms que de joueurs. Videz le champ « Joueurs ».
web-advice-players = Écrivez un nombre de { $min } à { $max }. Répartissez un plus grand groupe sous « Autres réglages ».

## What leads a problem.

web-problem-bad-parameter = Cette règle maison n’est pas possible.
web-problem-no-board = Ce jeu se joue sans plateau.
web-problem-too-many-pages = Cela ferait trop de pages.
web-problem-unknown-variant = Cette variante n’existe pas.
web-problem-fallback = Tout n’est pas traduit dans cette langue.
web-problem-missing-glyph = Un caractère ne peut pas être imprimé et sera remplacé par un carré.
web-problem-small-type = Une partie du texte reste en petits caractères.
web-problem-bad-holes = Les trous ne conviennent pas.
web-problem-no-room-beside-holes = Certains numéros ou signes ne tiennent pas à côté des trous.
