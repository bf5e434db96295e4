## The heading of a game's pages.

web-tab-rules = Règles
web-tab-sheet = Fiche
web-tab-card = Carte de règles
web-tab-board = Plateau
web-tab-page = Page du livret
web-tabs = Règles et imprimés de ce jeu
web-pad = Feuille de marque
