## The heading of a game's pages.

web-tab-rules = Regeln
web-tab-sheet = Spielblatt
web-tab-card = Regelkarte
web-tab-board = Spielbrett
web-tab-page = Heftseite
web-tabs = Regeln und Vorlagen zu diesem Spiel
web-pad = Spielblock

## Finding a game.

web-find-title = Was spielen wir?
web-find-lead = Wähle ein Spiel, lies die Regeln und druck aus, was ihr braucht.
web-find-search = Name des Spiels
web-find-players = Personen
web-find-minutes = Minuten
web-find-dice = Würfel
web-find-age = Alter
web-find-family = Art des Spiels
web-find-players-help = am Tisch
web-find-minutes-help = höchstens
web-find-dice-help = zur Hand
web-find-age-help = der Jüngsten
web-find-all = Alle
web-find-dice-games = Würfelspiele
web-find-count = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
web-find-minutes-usual = Die Minuten gelten für eine übliche Runde. Gib an, wie viele ihr seid.
web-find-minutes-yours = Die Minuten gelten für eure Personenzahl.
web-find-clear = Alle Spiele zeigen
web-find-loosen = Versuch es ohne eine dieser Angaben:
web-find-without = Weglassen: { $filter }
web-find-own-game = Für ein Spiel, das hier fehlt, gibt es die Spielblöcke.
web-found-as = auch: { $name }
web-did-you-mean = Meinst du „{ $name }“?
web-unknown-game = Kein Spiel heißt „{ $name }“
web-unknown-game-more = Mehr dazu
web-search-for = Nach „{ $name }“ suchen

## A game's rules.

web-rules-in-short = Kurz gesagt
web-rules-none = Für dieses Spiel sind noch keine Regeln aufgeschrieben.
web-rules-turns = Zug für Zug
web-rules-chart = Der Tipp als Diagramm
web-rules-next = Lust zu spielen?
web-rules-to-sheet = Spielblatt drucken
web-rules-to-card = Regelkarte drucken
web-rules-to-board = Spielbrett drucken
web-rules-to-booklet = Ein Heft mit diesem Spiel beginnen
web-rules-to-evening = Einen Spielabend damit planen
