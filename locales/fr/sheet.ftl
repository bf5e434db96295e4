## Words on every sheet.

sheet-game = Partie
sheet-win = Victoire
sheet-total = Total
sheet-running = Cumul
sheet-throw = Lancer
sheet-points = Points
sheet-cut = découper
sheet-house-rule = Règle maison
sheet-rule-on = oui
sheet-rule-off = non
sheet-pad = Feuille de marque : le décompte seul

## What a pictogram in a row's key means. A game may give it another meaning.

legend-sun = Jour
legend-round = Manche
legend-house = Maison
legend-counter = Jetons
legend-strike = Biffer
legend-tally = Traits
legend-cup = Lancer

## For the terminal.

wrote-file = { $pages ->
    [one] { $path } ({ $pages } page)
   *[other] { $path } ({ $pages } pages)
}

## The words for common parameters. A game may give its own, for these and for any other.

param-rounds = Manches
param-throws = Lancers
param-rows = Lignes
param-target = Objectif
param-coins = Jetons au départ
param-matches = Allumettes au départ
param-stake = Mise
param-bonus = Bonus
