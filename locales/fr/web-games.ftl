## The heading of a game's pages.

web-tab-rules = Règles
web-tab-sheet = Fiche
web-tab-card = Carte de règles
web-tab-board = Plateau
web-tab-page = Page du livret
web-tabs = Règles et imprimés de ce jeu
web-pad = Feuille de marque

## Finding a game.

web-find-title = À quoi joue-t-on ?
web-find-lead = Choisissez un jeu, lisez ses règles et imprimez ce qu’il vous faut.
web-find-search = Nom du jeu
web-find-players = Joueurs
web-find-minutes = Minutes
web-find-dice = Dés
web-find-age = Âge
web-find-family = Type de jeu
web-find-players-help = à la table
web-find-minutes-help = au plus
web-find-dice-help = disponibles
web-find-age-help = du plus jeune
web-find-all = Tous
web-find-dice-games = Jeux de dés
web-find-count = { $count ->
    [one] { $count } jeu
   *[other] { $count } jeux
}
web-find-minutes-usual = Les durées valent pour une table habituelle. Indiquez combien vous êtes.
web-find-minutes-yours = Les durées valent pour votre nombre de joueurs.
web-find-clear = Voir tous les jeux
web-find-loosen = Essayez sans l’un de ces critères :
web-find-without = Retirer : { $filter }
web-find-own-game = Pour un jeu qui manque ici, il y a les feuilles de marque.
web-found-as = aussi : { $name }
web-did-you-mean = Vouliez-vous dire « { $name } » ?
web-unknown-game = Aucun jeu ne s’appelle « { $name } »
web-unknown-game-more = En savoir plus
web-search-for = Chercher « { $name } »

## A game's rules.

web-rules-in-short = En bref
web-rules-none = Les règles de ce jeu ne sont pas encore écrites.
web-rules-turns = Tour par tour
web-rules-chart = Le conseil en graphique
web-rules-next = Envie de jouer ?
web-rules-to-sheet = Imprimer la fiche
web-rules-to-card = Imprimer la carte de règles
web-rules-to-board = Imprimer le plateau
web-rules-to-booklet = Commencer un livret avec ce jeu
web-rules-to-evening = Préparer une soirée avec ce jeu
