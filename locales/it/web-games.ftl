## The heading of a game's pages.

web-tab-rules = Regole
web-tab-sheet = Foglio
web-tab-card = Scheda delle regole
web-tab-board = Tavoliere
web-tab-page = Pagina del libretto
web-tabs = Regole e stampe di questo gioco
web-pad = Segnapunti
