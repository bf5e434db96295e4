## Choosing the games of a booklet.

web-booklet-title = Ein Regelheft
web-booklet-games = Welche Spiele?
web-booklet-search = Spiel suchen
web-booklet-nothing-found = Kein Spiel passt zu dieser Suche.
web-booklet-found = Gefundene Spiele:
web-booklet-choose-all = Alle wählen
web-booklet-all-of-chapter = Alle davon
web-booklet-chosen = Im Heft
web-booklet-choose-none = Alle entfernen
web-booklet-sort = Nach Kapiteln ordnen
web-booklet-up = Nach oben: { $game }
web-booklet-down = Nach unten: { $game }
web-booklet-remove = Entfernen: { $game }
web-booklet-place = Platz von { $game }
web-booklet-all-games = Solange du nichts wählst, enthält das Heft alle { $count } Spiele.
web-booklet-publication = Solange du nichts wählst, enthält das Heft die Spiele dieses Projekts:
web-booklet-to-printing = Weiter zum Druck

## How the booklet is printed.

web-booklet-printing = Wie wird gedruckt?
web-booklet-layout = Aufteilung
web-booklet-layout-usual = Automatisch
web-booklet-layout-parallel = Nebeneinander
web-booklet-layout-parallel-help = Alle lesen auf derselben Seite, in ihrer eigenen Sprache.
web-booklet-layout-sequential = Nacheinander
web-booklet-layout-sequential-help = Jedes Spiel beginnt auf einer neuen Seite, Sprache für Sprache.
web-booklet-layout-compact = Platzsparend
web-booklet-layout-compact-help = Am wenigsten Seiten: zwei Spalten, keine Tipps.
web-booklet-paper-usual = Passend zur Aufteilung
web-booklet-no-tips = Ohne Tipps zum Gewinnen
web-booklet-fold = Zum Falten und Heften daheim
web-booklet-shop = Für eine Druckerei
web-booklet-trim = Endformat
web-booklet-trim-help = Breite und Höhe in Millimetern, etwa 148x210
web-booklet-bleed = Beschnitt
web-booklet-bleed-help = Der Rand, der abgeschnitten wird, etwa 3mm. Nicht zum Falten daheim.
web-booklet-crop-marks = Schnittmarken
web-booklet-colour = Farben
web-booklet-colour-help = Mit CMYK liegt Schwarz nur auf der Schwarzplatte.
web-booklet-signature = Seiten je Lage
web-booklet-signature-help = Nur zum Falten: ein Vielfaches von 4, etwa 16
web-booklet-creep = Dicke eines Blatts
web-booklet-creep-help = Nur zum Falten, etwa 0.1mm

## Its downloads and its preview.

web-booklet-formats = Das PDF ist zum Drucken, HTML fürs Handy und Markdown (MD) für ein Wiki.
web-booklet-sample = Das ist ein Muster mit { $games } der { $all } Spiele. Ein Download enthält alle.
web-booklet-whole = Vorschau mit allen Spielen und Seitenzahl
web-booklet-sheets = { $pages } Seiten auf { $sheets ->
    [one] { $sheets } Blatt
   *[other] { $sheets } Blättern
}, zum Falten angeordnet.
web-booklet-flip = Drucke beidseitig mit 100 % und wende über die kurze Kante.
web-booklet-bundles = { $bundles ->
    [one] Falte alle Blätter zusammen und hefte sie.
   *[other] Falte { $bundles } Lagen aus { $sheets } Blättern und binde sie in dieser Folge.
}

## What leads a problem.

web-problem-bad-size = Dieses Maß ist nicht möglich.
web-problem-idle-flag = Das bleibt hier ohne Wirkung.
