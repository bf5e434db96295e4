## What `sim`, `odds` and `perft` say.

odds-table = { $players ->
    [one] { $players } Person: { $policy }.
   *[other] { $players } Personen: { $policy }.
}
odds-policy-random = wahlloses Spiel
odds-policy-sensible = vernünftiges Spiel
odds-policy-best-score = Spiel auf das beste Ergebnis
odds-policy-best-win = bestes Spiel auf Sieg
odds-policy-search = Spiel mit Baumsuche (Probepartien je Entscheidung: { $playouts })
odds-exact = Exakt berechnet, aus { $states } Zuständen.
odds-estimated = Durch Spielen geschätzt (Partien: { $runs }, Startwert: { $seed }).
odds-percent = { $number } %

## The heads of rows and columns.

odds-seat = Platz { $number }
odds-team = Team { $number }
odds-points = Punkte
odds-counters = Spielmarken
odds-throws = Würfe
odds-turns = Züge
odds-ways = Möglichkeiten
odds-wins = Gewinnt
odds-loses = Verliert
odds-draws = Unentschieden
odds-mean = Mittel
odds-stderr = Standardfehler
odds-fraction = Als Bruch
odds-min = Mindestens
odds-max = Höchstens

## Best play.

odds-best = Beste Wahl für "{ $choice }"
odds-best-across = Beste Wahl für "{ $choice }", eine Spalte je "{ $variable }"
odds-no-table = Die beste Wahl für "{ $choice }" passt in keine kurze Tabelle ({ $situations } Lagen).
odds-no-decisions = In diesem Spiel gibt es nichts zu entscheiden.
odds-yes = ja
odds-no = nein

## The words for the usual choices and variables in a table of best play. A game adds its own.

name-row = Zeile
name-keep = Liegen lassen
name-again = Weitermachen
name-number = Zahl
name-die = Würfel
name-bet = Einsatz
name-take = Nehmen
name-guess = Tipp
name-player = Person
name-place = Setzen auf
name-from = Zug von
name-to = Zug nach
name-capture = Schlagen
name-seat = Platz
name-unstruck = Offene Felder
name-purse = Marken
name-scores = Punktestand
name-p = Am Zug
name-bank = Bank
name-dice = Wurf
name-kept = Liegen gelassen
name-throws = Würfe
name-total = Summe
name-free = Noch frei

## Notes under the figures.

odds-assumed = Wie oft ein Kunststück gelingt, ist nur angenommen; darauf beruhen diese Zahlen.
odds-error-of-shares = Bei dieser Zahl von Partien hat jeder Anteil einen Standardfehler von bis zu { $points } Prozentpunkten.
odds-given-up = { $share } der Partien wurden nach { $length } Würfen und Entscheidungen abgebrochen. Sie fehlen in den Mittelwerten.
odds-named-losers = "Verliert" zählt nur die Partien, an deren Ende die Regeln einen Verlierer nennen, nicht die, in denen sie einen Sieger nennen.
odds-endless = { $share } aller Partien enden nie.
odds-cut = Eine endlose Kette wurde abgeschnitten. Der Rest fehlt in den Zahlen; seine Wahrscheinlichkeit ist { $chance }.
odds-no-shares = Die Gewinnchancen sind für diese Runde nicht zu berechnen; `spielheft sim` schätzt sie.
