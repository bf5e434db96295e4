## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] Ein Spiel
   *[other] { $games } Spiele
} für den Küchentisch
booklet-credit = Von oder nach { $name }: { $games }.
booklet-sources = Weitere Quellen für die Regeln: { $sources }.
booklet-method = Ein Computer hat jeden Tipp bewiesen. Die Zahlen darin sind exakt oder stammen aus so vielen Probepartien, dass ihre letzte Ziffer sehr wahrscheinlich höchstens um eins abweicht.
booklet-colophon =
    Ein Computer hat die Beispiele nachgespielt und die Zahlen berechnet, nach den Regeln, wie sie hier stehen.

    Die mitgelieferten Regeltexte hat ein Sprachmodell geschrieben; kein Muttersprachler hat sie geprüft.

    Erstellt mit spielheft. Gesetzt aus der Source Sans und der Source Serif.

# The index files a title under the word after these.
booklet-articles = der, die, das
booklet-lead = { $lead }:
booklet-variants = { $count ->
    [one] Variante
   *[other] Varianten
}

chapter-all = Die Spiele
chapter-dice = { $dice ->
    [0] Weitere Spiele
    [1] Ein Würfel
    [2] Zwei Würfel
    [3] Drei Würfel
   *[other] Vier Würfel und mehr
}
chapter-board = Brettspiele
chapter-matches = Streichholzspiele
chapter-trick = Kunststücke
chapter-dexterity = Geschicklichkeit
chapter-pad = Spielblöcke

## The fact strip.

fact-players = { $min ->
    [one] allein
   *[other] { $min } Personen
}
fact-players-between = { $min }–{ $max } Personen
fact-players-from = { $min ->
    [one] ab { $min } Person
   *[other] ab { $min } Personen
}
fact-players-pairs = ab { $min }, in Paaren
fact-players-teams = ab { $min }, in Teams
fact-minutes = { $count } Min.
fact-minutes-for = { $minutes } { $players ->
    [1] allein
    [2] zu zweit
    [3] zu dritt
    [4] zu viert
   *[other] bei { $players } Personen
}
fact-board = Spielbrett
fact-mat = Spielplan
fact-age = ab { $count } J.

## Templates use these as `words.<name>`.

word-tagline = Regeln, Beispiele, Tipps
word-tagline-compact = Regeln und Beispiele
word-owner = Dieses Heft gehört
word-cover-key = Ein Zeichen pro Spiel. Die Augen zeigen, wie viele Würfel es braucht; die Sechs steht auch für mehr.
word-contents = Inhalt
word-general = Bevor es losgeht
word-terms = Begriffe
word-signs = Zeichen
word-equipment = Material
word-setup = Zu Beginn
word-example = Beispiel
word-odds = Chancen
word-tip = Tipp
word-choose = Welches Spiel?
word-index = Register
word-notes = Notizen
word-credits = Nachweise
word-sources = Quellen
word-pad = Ein Spielblock zum Aufschreiben: Er erklärt die Wertung, nicht das ganze Spiel.
word-game = Spiel
word-page = Seite
word-players = Personen
word-dice = Würfel
word-minutes = Minuten
word-age = Alter
word-skill = Glück oder Können
word-skill-1 = reines Glück
word-skill-2 = Glück und Können
word-skill-3 = reines Können
word-picked = behalten oder gewählt
word-held = aus dem Wurf davor
word-secret = verdeckt gewürfelt
word-choice = eine Entscheidung
word-counters = Marken, oder der Topf
word-total = Summe
word-wins = gewinnt
word-loses = verliert oder scheidet aus
word-mean = Mittelwert
word-about = Schätzung
word-search = Suchen
word-nothing-found = Kein Spiel passt.
word-parameters = Hausregeln

word-mark-counts = zählt oder bleibt liegen
word-mark-new = neu
word-mark-gone = weg oder noch offen
word-mark-moves = geht dorthin
word-mark-lost = verloren
word-mark-out = ist ausgeschieden
word-mark-secret = geheim
word-mark-new-die = gerade gedreht oder gesetzt
word-mark-grey-die = grauer Würfel
word-mark-said = angesagt
word-mark-written = aufgeschrieben
word-mark-struck = gestrichen
word-mark-order = Reihenfolge
word-mark-skipped = Züge nicht gezeigt
word-mark-loses = verliert
word-mark-symbol = Feld oder Partei
word-sign-counter = Marke
word-sign-pot = Topf
word-sign-bank = Bank
word-sign-cup = Wurf
word-sign-eye = sichtbar
word-sign-turn = Würfel wird gedreht
word-sign-tick = ja, gelungen
word-sign-sum = Summe
word-sign-shield = in Sicherheit
word-sign-round = Runde
word-sign-sun = Tag
word-sign-house = Haus
word-sign-flag = Partie
word-sign-pause = aussetzen
word-sign-strike = streichen
word-sign-tally = Striche
word-sign-pencil = aufschreiben, Punkte
word-sign-stop = aufhören
word-sign-match = Streichholz
word-sign-left = links
word-sign-right = rechts, oder weiter zu
word-sign-up = hoch, aufwärts
word-sign-down = tief, abwärts
word-sign-wolf = Wolf
word-sign-sheep = Schaf
word-sign-sword = Schwert
word-sign-tower = Turm

pictogram-pawn = Person
pictogram-crown = gewinnt
pictogram-sad = verliert
pictogram-cross = nein
pictogram-heart = Herz
pictogram-square = Quadrat
pictogram-star = Stern
pictogram-clover = Kleeblatt
pictogram-other = Bild

## The page of general rules.

general-order =
    Setzt euch im Kreis und werft je einen Würfel: Die höchste Zahl beginnt. Gespielt wird nach links. Die nächste Partie beginnt jemand anders.
    .title = Beginn
general-dice =
    Ein Würfel, der vom Tisch fällt oder schief liegt, wird neu geworfen. Was du liegen lässt, bleibt für alle sichtbar.
    .title = Würfeln
general-ties =
    Sagt das Spiel nichts anderes, teilt ihr bei Gleichstand den Sieg. Niemand zahlt mehr Marken, als er hat. Einigt euch vor dem Spiel auf die Variante.
    .title = Im Zweifel
term-throw = Einmal würfeln, gleich mit wie vielen Würfeln.
    .title = Wurf
term-turn = Alles, was du tust, bis der Nächste dran ist.
    .title = Zug
term-round = Ein Zug für jede Person.
    .title = Runde
term-double = Zwei Würfel mit gleicher Augenzahl.
    .title = Pasch
term-counter = Eine Spielmarke, eine Bohne oder ein Knopf. Die Marken in der Mitte sind der Topf.
    .title = Marke

## The tips of games that have none of their own.

plain-tip-force = Macht niemand einen Fehler, gewinnt immer, wer { $seat ->
    [1] anfängt
   *[other] nicht anfängt
}.
plain-tip-wins = Fangt reihum an, denn wer auf Platz { $seat } sitzt, gewinnt am häufigsten.
    .unit = Siege in 100 Partien mit { $players } Personen
plain-tip-losses = Fangt reihum an, denn wer auf Platz { $seat } sitzt, verliert am häufigsten.
    .unit = Niederlagen in 100 Partien mit { $players } Personen
plain-tip-best = Wer nach der Tabelle wählt, erzielt im Mittel das beste Ergebnis.
    .unit = Oben: { $variable }. Unten: { $choice }

## For the terminal.

fold-bundles = { $bundles ->
    [one] Falte alle Blätter zusammen und hefte sie.
   *[other] Falte { $bundles } Lagen aus { $sheets } Blättern und binde sie in dieser Folge.
}
fold-cut = Schneide nach dem Falten an den gestrichelten Linien entlang.
fold-flip = Drucke beidseitig mit 100 % und wende über die kurze Kante.
built-folder = { $path } ({ $files ->
    [one] { $files } Datei
   *[other] { $files } Dateien
})

screen-found = { $found } von { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}
screen-word-list = Zur Spieleliste
screen-word-clear = Alle zeigen
screen-word-language = Sprache
screen-word-print = Drucken
screen-word-font-licence = Lizenz der Schriften
