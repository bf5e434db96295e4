## The workshop of authors and translators.

web-author-intro = Speichere eine Datei in deinem Editor: Vorschau und Befunde ziehen nach.
web-author-project = Projekt
web-author-own-games = Deine Spiele
web-author-own-languages = Deine Sprachen
web-author-translated-games = Eingebaute Spiele mit deinen Texten
web-author-other-games = Eingebaute Spiele
web-author-none = Noch keine
web-author-no-project = Dieser Ordner ist noch kein Projekt. Jeder der beiden Befehle macht ihn dazu, und diese Seite zieht nach.
web-author-new = Ein eigenes Spiel beginnen:
web-author-export = Die Texte einer Sprache verbessern oder übersetzen:
web-author-game = Spiel
web-author-view = Gezeigte Vorlage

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
