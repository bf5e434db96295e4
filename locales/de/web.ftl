## What `spielheft serve` says in the terminal.

serve-started = Öffne diese Adresse im Browser. Ctrl-C beendet die Seite.

## The frame of every page. A language is offered for the page once it has `web-games`.

web-games = Spiele
web-booklet = Heft
web-evening = Spielabend
web-author = Werkstatt
web-skip = Zum Inhalt
web-sections = Bereiche
web-language = Sprache dieser Seite
web-not-found = Diese Seite gibt es nicht
web-to-games = Zu den Spielen

## Long work.

web-working = In Arbeit …
web-stop = Abbrechen
web-server-gone = Spielheft antwortet nicht. Starte es mit „spielheft serve“ neu.

## Downloads, commands and the preview.

web-download = { $format } herunterladen
web-same-in-terminal = Dasselbe im Terminal
web-in-folder = Im Ordner { $folder }
web-copy = Kopieren
web-copied = Kopiert
web-apply = Übernehmen
web-preview = Vorschau
web-show-preview = Vorschau zeigen
web-preview-stale = Das ist die letzte gelungene Vorschau, ohne deine neuste Änderung.
web-page = Seite { $number }
web-pages = { $count ->
    [one] { $count } Seite
   *[other] { $count } Seiten
}
web-pages-shown = hier zu sehen: { $count }

## Fields that several pages have.

web-names = Namen
web-names-help = Mit Kommas dazwischen: Lea, Noah, Mia
web-players = Personen
web-languages = Sprachen
web-paper = Papier
web-style = Druck
web-style-colour = Farbig
web-style-ink = Schwarz, spart Tinte
web-large-print = Große Schrift
web-style-laser = Für den Lasercutter
web-few-games = nur wenige Spiele
web-no-language = Ohne Häkchen gilt:
web-set-by-project = So steht es in spielheft.toml.

## What a field takes, in answer to something else.

web-expected-number = Schreib hier eine ganze Zahl, in Ziffern.
web-expected-range = Schreib hier eine ganze Zahl von { $min } bis { $max }.
web-expected-length = Schreib eine Länge mit Einheit, etwa 40 cm oder 14 mm, bis 3 m.
web-expected-alone = Das passt nicht zu einer anderen Angabe. Lass eine der beiden weg.

## What leads a problem, whose own text is English. `web-problem-<code>` leads one of that code.

web-error = Das geht so nicht.
web-warning = Achtung.
web-note = Hinweis.
web-place = { $file }, Zeile { $line }
web-problem-bad-players = Die Zahl der Personen passt nicht.
web-problem-unknown-game = Dieses Spiel gibt es nicht.
web-problem-outside-project = Die Seite bleibt in ihrem eigenen Ordner.
web-problem-template-limit = Eine Vorlage kam zu keinem Ende.
