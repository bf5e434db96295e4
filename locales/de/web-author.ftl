## The workshop of authors and translators.

web-author-intro = Speichere eine Datei in deinem Editor: Vorschau und Befunde ziehen nach.
web-author-folder = Ordner
web-author-own-games = Deine Spiele
web-author-own-languages = Deine Sprachen
web-author-translated-games = Eingebaute Spiele mit deinen Texten
web-author-other-games = Eingebaute Spiele
web-author-no-project = Dieser Ordner ist noch kein Projekt. Jeder der beiden Befehle macht ihn dazu, und diese Seite zieht nach.
web-author-new = Ein eigenes Spiel beginnen:
web-author-export = Die Texte einer Sprache verbessern oder übersetzen:
web-author-game = Spiel
web-author-files = Dateien zum Bearbeiten
web-author-export-game = Dieses Spiel ist eingebaut. Kopiere seinen Text in deinen Ordner, um ihn zu ändern:
web-author-view = Gezeigtes Dokument

## What `check` finds.

web-findings = Befunde
web-findings-none = Keine Befunde.
web-findings-pending = Wird geprüft…
web-findings-stopped = Die Prüfung wurde abgebrochen.
web-findings-outdated = Seit dieser Prüfung haben sich Dateien geändert.
web-findings-show = Befunde zeigen
web-findings-project = Das ganze Projekt
web-findings-check-all = Alle Spiele, Bretter und Texte prüfen
web-findings-back = Zurück zur Werkstatt

## A game's pages in the booklet.

web-page-no-tips = Ohne den Tipp

## What leads an author's usual slips.

web-problem-bad-toml = Eine Datei ist kein gültiges TOML.
web-problem-unknown-key = Diesen Schlüssel gibt es hier nicht.
web-problem-missing-key = Ein Schlüssel fehlt.
web-problem-bad-fluent = Ein Text ist kein gültiges Fluent.
web-problem-bad-syntax = Die Regeln sind kein gültiger Code.
web-problem-unknown-name = Die Regeln verwenden einen unbekannten Namen.
web-problem-bad-type = Ein Wert in den Regeln hat den falschen Typ.
web-problem-never-ends = Eine Partie geht nicht zu Ende.
web-problem-endless-loop = Eine Schleife in den Regeln endet nicht.
web-problem-wrong-caption = Die Bildlegende passt nicht zu ihrem Beispiel.
web-problem-unmentioned-parameter = Kein Text nennt diese Hausregel.
web-problem-unreached-branch = Dieser Teil der Regeln kommt nie zum Zug.
web-problem-wrong-example = Ein Beispiel hält sich nicht an die Regeln.
web-problem-missing-message = Ein Text fehlt.
web-problem-missing-translation = Eine Übersetzung fehlt.
web-problem-unknown-placeable = Ein Text verwendet einen Wert, den es nicht gibt.
web-problem-different-placeable = Die Sprachen verwenden verschiedene Werte.
web-problem-different-number = Die Sprachen nennen verschiedene Zahlen.
web-problem-template = In einer Vorlage stimmt etwas nicht.
