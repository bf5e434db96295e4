## Words on every sheet.

sheet-game = Partie
sheet-win = Sieg
sheet-total = Summe
sheet-running = Stand
sheet-throw = Wurf
sheet-points = Punkte
sheet-cut = ausschneiden
sheet-house-rule = Hausregel
sheet-rule-on = ja
sheet-rule-off = nein
sheet-pad = Spielblock: nur die Wertung

## What a pictogram in a row's key means. A game may give it another meaning.

legend-sun = Tag
legend-round = Runde
legend-house = Haus
legend-counter = Spielmarken
legend-strike = Streichen
legend-tally = Striche
legend-cup = Wurf

## For the terminal.

wrote-file = { $pages ->
    [one] { $path } ({ $pages } Seite)
   *[other] { $path } ({ $pages } Seiten)
}

## The words for common parameters. A game may give its own, for these and for any other.

param-rounds = Runden
param-throws = Würfe
param-rows = Zeilen
param-target = Ziel
param-coins = Marken zu Beginn
param-matches = Streichhölzer zu Beginn
param-stake = Einsatz
param-bonus = Bonus
