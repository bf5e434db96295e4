## A game's sheet, rule card and board.

web-variant = Variante
web-for-players = Da { $min } a { $max }
web-with-card = Con la scheda delle regole
web-more-options = Altre impostazioni
web-own-title = Titolo a scelta
web-copies = Copie
web-plays = Partite per foglio
web-plays-help = Altrimenti quante ce ne stanno
web-per-table = Giocatori per tavolo
web-per-table-help = Divide un gruppo numeroso, per esempio 4 o 4-5

## House rules.

web-house-rules = Regole della casa
web-rule-usual = Di solito: { $usual }
web-rule-range = Di solito { $usual }, a scelta da { $min } a { $max }

## The size of a board.

web-board-files = Se le pedine sono in un file a parte, ricevi tutto in un archivio ZIP.
web-board-pages = Numero di fogli
web-board-pages-help = Più fogli danno un tavoliere grande da incollare
web-exact-size = Misura esatta
web-board-size = Lato più lungo
web-board-size-help = Per esempio 40 cm. Un tavoliere grande si stampa su più fogli da incollare.
web-board-piece = Oppure: diametro delle tue pedine
web-board-piece-help = Per esempio 14 mm
web-holes = Fori per pioli o biglie
web-holes-help = Il loro diametro, per esempio 6 mm
web-kerf = Larghezza del taglio
web-kerf-help = Quanto materiale brucia il raggio, per esempio 0,15 mm
web-hairline = Spessore delle linee nell’SVG
web-hairline-help = Quello che richiede la tua macchina, per esempio 0,01 mm

## What a field says in place of a problem's own text.

web-advice-commas = Viene stampato come un nome solo. Separa i nomi con le virgole.
web-advice-names = A un tavolo si gioca al massimo in { $max }. Un gruppo più grande si divide in «Altre impostazioni».
web-advice-more-names = Ci sono più nomi che giocatori. Svuota il campo «Giocatori».
web-advice-players = Scrivi un numero da { $min } a { $max }. Un gruppo più grande si divide in «Altre impostazioni».

## What leads a problem.

web-problem-bad-parameter = Questa regola della casa non è possibile.
web-problem-no-board = Questo gioco non ha un tavoliere.
web-problem-too-many-pages = Sarebbero troppe pagine.
web-problem-unknown-variant = Questa variante non esiste.
web-problem-fallback = Non tutto è tradotto in questa lingua.
web-problem-missing-glyph = Un carattere non si può stampare e appare come un quadratino.
web-problem-small-type = Una parte del testo resta in caratteri piccoli.
web-problem-bad-holes = I fori non vanno bene.
web-problem-no-room-beside-holes = Alcuni numeri o simboli non trovano posto accanto ai fori.
