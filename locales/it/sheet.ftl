## Words on every sheet.

sheet-game = Partita
sheet-win = Vittoria
sheet-total = Totale
sheet-running = Parziale
sheet-throw = Lancio
sheet-points = Punti
sheet-cut = ritagliare
sheet-house-rule = Regola della casa
sheet-rule-on = sì
sheet-rule-off = no
sheet-pad = Segnapunti: solo il punteggio

## What a pictogram in a row's key means. A game may give it another meaning.

legend-sun = Giorno
legend-round = Giro
legend-house = Casa
legend-counter = Gettoni
legend-strike = Cancellare
legend-tally = Trattini
legend-cup = Lancio

## For the terminal.

wrote-file = { $pages ->
    [one] { $path } ({ $pages } pagina)
   *[other] { $path } ({ $pages } pagine)
}

## The words for common parameters. A game may give its own, for these and for any other.

param-rounds = Giri
param-throws = Lanci
param-rows = Righe
param-target = Traguardo
param-coins = Gettoni iniziali
param-matches = Fiammiferi iniziali
param-stake = Puntata
param-bonus = Bonus
