## The pages of a saved evening: their heading, and the overview.

web-run-tabs = Seiten dieses Abends
web-run-tab-overview = Übersicht
web-run-tab-print = Drucken
web-run-tab-results = Ergebnisse
web-run-tab-people = Kommen und Gehen
web-run-tab-standings = Rangliste
web-run-tab-certificates = Urkunden
web-run-people = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
web-run-gone = { $count ->
    [one] { $count } ist gegangen
   *[other] { $count } sind gegangen
}
web-run-plays = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
web-run-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
web-run-all-open = Noch kein Ergebnis.
web-run-no-result = Bei diesem Spiel gewinnt niemand, darum gibt es nichts einzutragen.
web-run-table-open = Tisch { $table } ist noch offen.
web-run-table-complete = Tisch { $table } hat sein Ergebnis.
web-run-enter = Ergebnisse eintragen
web-run-see-tables = Tische ansehen
web-run-print-round = Runde { $round } drucken
web-run-print-all = Den ganzen Abend drucken
web-run-to-certificates = Urkunden drucken
web-run-to-projector = Rangliste für den Beamer

## Paper.

web-run-what-to-print = Was drucken?
web-run-whole-evening = Den ganzen Abend
web-run-other-look = Andere Sprachen, anderes Papier
web-run-as-saved = Wie gespeichert
web-run-as-first-print = Was du unten nicht wählst, bleibt so, wie der Abend gespeichert wurde.
web-run-too-early = Es fehlen noch Ergebnisse, darum stehen die Ränge nicht fest.
web-run-last-rank = Urkunden bis Rang
web-run-last-rank-help = Bei geteiltem Rang bekommen alle eine.

## Entering results. Some ids end in what the round is ranked by.

web-run-ask-lowest = Trage die Summen ein. Die niedrigste gewinnt.
web-run-ask-wins = Trage ein, wer wie viele Partien gewonnen hat.
web-run-ask-losses = Trage ein, wer wie viele Partien verloren hat.
web-run-ask-places = Trage die Ränge ein, 1 für den Sieg.
web-run-ask-highest = Trage die Summen ein. Die höchste gewinnt.
web-run-ask-one-losses = Kreuze an, wer verloren hat.
web-run-ask-one-wins = Kreuze an, wer gewonnen hat, bei einem Unentschieden alle Beteiligten.
web-run-column-wins = Gewonnen
web-run-column-losses = Verloren
web-run-enter-saves = Die Eingabetaste führt zum nächsten leeren Feld und speichert am Ende den Tisch.
web-run-save = Speichern
web-run-take-back = Zurücknehmen
web-run-unsaved = Noch nicht gespeichert
web-run-no-number = Nicht gespeichert. Schreibe eine Zahl wie 31, -3, 7,5 oder 1250.
web-run-saved = Tisch { $table } ist gespeichert.
web-run-places = Ränge von Hand setzen
web-run-places-help = Ränge gehen den Summen vor. Bei Gleichstand genügen die der Betroffenen.
web-run-to-round = Weiter zu Runde { $round }
web-run-to-standings = Zur Rangliste
web-run-stale = Nichts wurde gespeichert: Diese Runde hat sich inzwischen geändert.
web-run-stale-help = Hier sind die Tische, wie sie jetzt sind, mit deinen Eingaben bei den Namen. Vergleiche sie mit dem Zettel und speichere noch einmal.

## Leaving and joining.

web-run-from-round = Ab welcher Runde?
web-run-from-round-help = Wähle die erste, die noch nicht gespielt ist. Eine Runde mit Ergebnis bleibt, wie sie ist.
web-run-leave = Wer geht?
web-run-back = Wer kommt zurück?
web-run-join = Wer kommt neu dazu?
web-run-by-standings = Die Tische dieser Runde nach der Rangliste besetzen
web-run-table-size = Andere Tischgröße
web-run-table-size-help = Etwa 4 oder 4-5
web-run-trial = Was sich ändern würde
web-run-trial-empty = Gib an, wer geht oder kommt. Du siehst vor dem Speichern, wer den Tisch wechselt.
web-run-trial-refused = So geht es nicht. Die rote Meldung nennt den Grund.
web-run-reseat = Neuen Sitzplan speichern
web-run-reseated = Der neue Sitzplan ist gespeichert
web-run-from = Vorher
web-run-to = Nachher
web-run-download-round = Runde { $round } als PDF
web-run-all-played = Die letzte Runde hat schon ein Ergebnis, darum lässt sich niemand mehr umsetzen.

## The standings.

web-run-no-standings = Die Rangliste erscheint, sobald ein Tisch sein Ergebnis hat.
web-run-final = Endstand
web-run-full-screen = Vollbild
web-run-turn-pages = Weiterblättern

## A file that cannot be read, and other problems.

web-run-unreadable = Dieser Abend lässt sich nicht öffnen
web-run-unreadable-help = An { $file } wurde nichts geändert.
web-run-try-again = Noch einmal versuchen
web-run-all-evenings = Alle Abende
web-problem-bad-evening = In der Datei des Abends stimmt etwas nicht.
web-problem-bad-result = Nicht gespeichert. Prüfe diese Eingabe auf Tippfehler.
web-problem-odd-total = Gespeichert, aber prüfe die Summe.
web-problem-odd-place = Gespeichert, aber prüfe die Ränge.
web-problem-open-results = Es fehlen noch Ergebnisse.
web-problem-played-round = Diese Runde ist schon gespielt.
web-problem-unknown-round = Diese Runde hat der Abend nicht.
web-problem-bad-attendance = Prüfe, wer schon da oder schon gegangen ist.
