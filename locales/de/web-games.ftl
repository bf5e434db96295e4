## The heading of a game's pages.

web-tab-rules = Regeln
web-tab-sheet = Spielblatt
web-tab-card = Regelkarte
web-tab-board = Spielbrett
web-tab-page = Heftseite
web-tabs = Regeln und Vorlagen zu diesem Spiel
web-pad = Spielblock
