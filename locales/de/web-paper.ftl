## A game's sheet, rule card and board.

web-variant = Variante
web-for-players = { $min } bis { $max }
web-with-card = Mit Regelkarte
web-more-options = Mehr Einstellungen
web-own-title = Eigener Titel
web-copies = Exemplare
web-plays = Partien pro Blatt
web-plays-help = Sonst so viele, wie Platz haben
web-per-table = Personen pro Tisch
web-per-table-help = Verteilt eine große Runde, etwa 4 oder 4-5

## House rules.

web-house-rules = Hausregeln
web-rule-usual = Üblich: { $usual }
web-rule-range = Üblich: { $usual }, möglich: { $min } bis { $max }

## The size of a board.

web-board-pages = Anzahl Blätter
web-board-pages-help = Mehrere ergeben ein großes Brett zum Zusammenkleben
web-exact-size = Genaue Größe
web-board-size = Längste Seite
web-board-size-help = Zum Beispiel 40 cm. Passt das nicht aufs Papier, verteile es auf mehrere Blätter.
web-board-piece = Oder: Durchmesser deiner Figuren
web-board-piece-help = Zum Beispiel 14 mm
web-board-tile = Auf mehrere Blätter verteilen

## What leads a problem.

web-problem-bad-parameter = Diese Hausregel geht so nicht.
web-problem-no-board = Dieses Spiel braucht kein Brett.
web-problem-too-many-pages = Das gäbe zu viele Seiten.
web-problem-unknown-variant = Diese Variante gibt es nicht.
web-problem-fallback = Nicht alles ist in diese Sprache übersetzt.
