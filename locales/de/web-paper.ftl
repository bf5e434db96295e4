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

web-board-files = Stehen die Spielsteine in einer eigenen Datei, kommen beide als ZIP-Archiv.
web-board-pages = Anzahl Blätter
web-board-pages-help = Mehrere ergeben ein großes Brett zum Zusammenkleben
web-exact-size = Genaue Größe
web-board-size = Längste Seite
web-board-size-help = Zum Beispiel 40 cm. Ein großes Brett kommt auf mehrere Blätter zum Zusammenkleben.
web-board-piece = Oder: Durchmesser deiner Figuren
web-board-piece-help = Zum Beispiel 14 mm
web-holes = Löcher für Stifte oder Murmeln
web-holes-help = Ihr Durchmesser, zum Beispiel 6 mm
web-kerf = Schnittfuge
web-kerf-help = So breit brennt der Strahl, zum Beispiel 0,15 mm
web-hairline = Linienstärke im SVG
web-hairline-help = Wie dein Lasercutter sie verlangt, zum Beispiel 0,01 mm

## What a field says in place of a problem's own text.

web-advice-commas = Das wird als ein einziger Name gedruckt. Setz Kommas zwischen die Namen.
web-advice-names = An einem Tisch spielen höchstens { $max }. Eine größere Runde verteilst du unter „Mehr Einstellungen“.
web-advice-more-names = Das sind mehr Namen als Personen. Leere das Feld „Personen“.
web-advice-players = Schreib eine Zahl von { $min } bis { $max }. Eine größere Runde verteilst du unter „Mehr Einstellungen“.

## What leads a problem.

web-problem-bad-parameter = Diese Hausregel geht so nicht.
web-problem-no-board = Dieses Spiel braucht kein Brett.
web-problem-too-many-pages = Das gäbe zu viele Seiten.
web-problem-unknown-variant = Diese Variante gibt es nicht.
web-problem-fallback = Nicht alles ist in diese Sprache übersetzt.
web-problem-missing-glyph = Ein Zeichen lässt sich nicht drucken und erscheint als Kästchen.
web-problem-small-type = Ein Teil der Schrift bleibt klein.
web-problem-bad-holes = Die Löcher passen nicht.
web-problem-no-room-beside-holes = Manche Zahlen oder Zeichen haben neben den Löchern keinen Platz.
