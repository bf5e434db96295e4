## The saved evenings, and the steps of a new one.

web-plan-saved = Gespeicherte Abende
web-plan-new = Einen Spielabend planen
web-plan-who = 1. Wer spielt mit?
web-plan-programme = 2. Was wird gespielt?
web-plan-finish = 3. Drucken oder speichern

## Who plays.

web-plan-names-help = Einer pro Zeile, mit Kommas oder aus einer Tabelle kopiert
web-plan-players = Oder nur die Anzahl
web-plan-roster = Liste im Projektordner
web-plan-no-roster = Keine: Namen eingeben
web-plan-upload = Oder eine Liste aus einer Datei
web-plan-upload-help = Text, CSV, Excel oder ODS. Eine Kopie kommt in den Projektordner.
web-plan-kept = Die Liste liegt jetzt als { $file } im Projektordner.
web-plan-people = { $count ->
    [one] { $count } Person spielt mit
   *[other] { $count } Personen spielen mit
}
web-plan-left-out = Ausgelassen
web-plan-line = Zeile { $number }

## Correcting how a list is read.

web-plan-corrections = Wie die Liste gelesen wird
web-plan-say-how = Gib hier an, wie die Liste zu lesen ist.
web-plan-by-itself = Automatisch
web-plan-tab = Tabellenblatt
web-plan-commas = Ein Komma …
web-plan-commas-people = trennt zwei Personen
web-plan-commas-names = gehört zum Namen
web-plan-name-column = Spalte mit den Namen
web-plan-second-column = Zweiter Teil des Namens
web-plan-attendance = Spalte für die Anwesenheit
web-plan-all-come = Keine: Alle spielen mit
web-plan-tell-apart = Gleiche Namen unterscheiden nach
web-plan-encoding = Zeichensatz, falls Umlaute falsch sind

## What the programme follows.

web-plan-minutes = Minuten
web-plan-rounds = Runden
web-plan-age = Jüngstes Alter
web-plan-dice = Anzahl Würfel
web-plan-table-size = Personen pro Tisch
web-plan-table-size-help = Für größere Gruppen, etwa 4 oder 4-5
web-plan-own-games = Spiele selbst wählen
web-plan-game-number = Spiel { $number }
web-plan-more = Weitere Wünsche
web-plan-counters = Anzahl Chips und Streichhölzer
web-plan-no-stakes = Keine Spiele um Einsätze
web-plan-family = Nur diese Arten
web-plan-family-dice = Würfel
web-plan-family-board = Brett
web-plan-family-matches = Streichhölzer
web-plan-family-trick = Tricks
web-plan-family-dexterity = Geschick
web-plan-skill = Nur Spiele mit
web-plan-skill-luck = Glück
web-plan-skill-both = Glück und Können
web-plan-skill-skill = Können
web-plan-without = Ohne
web-plan-without-help = Spiele oder Dinge, mit Kommas: Becher, Streichhölzer

## The programme.

web-plan-time = { $minutes } Min.
web-plan-swap = Tauschen gegen …
web-plan-swap-round = Anderes Spiel für Runde { $number }
web-plan-swapped = Statt „{ $title }“
web-plan-swap-back = Zurück zu „{ $title }“
web-plan-undo-swaps = Jeden Tausch zurücknehmen
web-plan-draw = Anderes Programm auslosen
web-plan-draw-tables = Tische neu auslosen
web-plan-mend-first = Das Programm folgt, sobald das markierte Feld stimmt.

## Printing and saving.

web-plan-title = Titel
web-plan-date = Datum
web-plan-other-file = Unter anderem Namen speichern
web-plan-file = Name der Datei
web-plan-file-help = Es wird nie eine Datei ersetzt.
web-plan-print-help = Nur drucken und die Punkte auf Papier zählen:
web-plan-save-help = Oder als { $file } speichern, um danach zu drucken, Ergebnisse einzutragen und die Rangliste zu zeigen:
web-plan-save = Abend speichern
web-plan-changed = Nicht gespeichert: Programm oder Tische haben sich inzwischen geändert. Sieh sie dir an und speichere noch einmal.
web-plan-large-preview = Vorschau zeigen (dauert bei so vielen Tischen)
web-plan-no-programme = Noch gibt es kein Programm zum Drucken oder Speichern.

## What leads a problem of this page.

web-problem-bad-roster = So lassen sich die Namen nicht lesen.
web-problem-roster-no-name = In einer Zeile fehlt der Name.
web-problem-roster-title = Prüfe, ob diese Zeile wirklich niemand ist.
web-problem-roster-column = Prüfe, ob der richtige Teil der Liste gelesen wird.
web-problem-roster-absent = Prüfe, wer kommt.
web-problem-roster-namesakes = Ein Name kommt mehrmals vor.
web-problem-odd-name = Prüfe diesen Namen.
web-problem-name-too-long = Ein Name ist zu lang.
web-problem-too-many-people = Das sind zu viele Personen.
web-problem-guessed-encoding = Prüfe Umlaute und Akzente in den Namen.
web-problem-unknown-encoding = Das ist kein lesbarer Text.
web-problem-file-too-large = Das ist zu groß.
web-problem-unreadable-file = Die Datei lässt sich nicht lesen.
web-problem-unwritable-file = Unter diesem Namen lässt sich nicht speichern.
web-problem-no-game-fits = Kein Spiel passt zu all dem.
web-problem-short-programme = Das Programm füllt die Zeit nicht.
web-problem-unfit-game = Die gewählten Spiele passen nicht ganz.
web-problem-bad-table-size = An solche Tische lassen sich die Leute nicht verteilen.
web-problem-bad-rounds = Es sind mehr Spiele als Runden.
web-problem-team-parted = Ein Team kann nicht zusammenbleiben.
