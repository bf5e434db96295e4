## The pages of a saved evening: their heading, and the overview.

web-run-tabs = Pagine di questa serata
web-run-tab-overview = Panoramica
web-run-tab-print = Stampa
web-run-tab-results = Risultati
web-run-tab-people = Chi va e chi viene
web-run-tab-standings = Classifica
web-run-tab-certificates = Diplomi
web-run-people = { $count ->
    [one] { $count } persona
   *[other] { $count } persone
}
web-run-gone = { $count ->
    [one] { $count } è andata via
   *[other] { $count } sono andate via
}
web-run-plays = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
web-run-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
}
web-run-all-open = Ancora nessun risultato.
web-run-no-result = In questo gioco non vince nessuno, quindi non c’è nulla da inserire.
web-run-table-open = Il tavolo { $table } non è ancora completo.
web-run-table-complete = Il tavolo { $table } ha il suo risultato.
web-run-enter = Inserisci i risultati
web-run-see-tables = Vedi i tavoli
web-run-print-round = Stampa la manche { $round }
web-run-print-all = Stampa tutta la serata
web-run-to-certificates = Stampa i diplomi
web-run-to-projector = Classifica da proiettare

## Paper.

web-run-what-to-print = Che cosa stampare
web-run-whole-evening = Tutta la serata
web-run-other-look = Altre lingue, altra carta
web-run-as-saved = Come salvato
web-run-as-first-print = Ciò che non scegli qui sotto resta come nella serata salvata.
web-run-too-early = Mancano ancora dei risultati, quindi i posti non sono definitivi.
web-run-last-rank = Diplomi fino al posto
web-run-last-rank-help = A pari merito, ognuno riceve il suo.

## Entering results. Some ids end in what the round is ranked by.

web-run-ask-lowest = Inserisci i totali. Vince il più basso.
web-run-ask-wins = Inserisci quante partite ha vinto ciascuno.
web-run-ask-losses = Inserisci quante partite ha perso ciascuno.
web-run-ask-places = Inserisci i posti, 1 per il primo.
web-run-ask-highest = Inserisci i totali. Vince il più alto.
web-run-ask-one-losses = Spunta chi ha perso.
web-run-ask-one-wins = Spunta chi ha vinto; in caso di pareggio, tutti i pari merito.
web-run-column-wins = Vinte
web-run-column-losses = Perse
web-run-enter-saves = Il tasto Invio passa al prossimo campo vuoto e alla fine salva il tavolo.
web-run-save = Salva
web-run-take-back = Cancella
web-run-unsaved = Non ancora salvato
web-run-no-number = Non salvato. Scrivi un numero come 31, -3, 7,5 o 1250.
web-run-saved = Il tavolo { $table } è salvato.
web-run-places = Assegna i posti a mano
web-run-places-help = I posti contano più dei totali. Per uno spareggio bastano quelli di chi è alla pari.
web-run-to-round = Vai alla manche { $round }
web-run-to-standings = Vai alla classifica
web-run-stale = Non è stato salvato nulla: nel frattempo questa manche è cambiata.
web-run-stale-help = Ecco i tavoli come sono ora, con ciò che hai scritto accanto a ogni nome. Confrontali con il foglietto e salva di nuovo.

## Leaving and joining.

web-run-from-round = Da quale manche?
web-run-from-round-help = Scegli la prima non ancora giocata. Una manche con un risultato resta com’è.
web-run-leave = Chi se ne va?
web-run-back = Chi ritorna?
web-run-join = Chi si aggiunge?
web-run-by-standings = In questa manche, posti secondo la classifica
web-run-table-size = Altra grandezza dei tavoli
web-run-table-size-help = Per esempio 4 o 4-5
web-run-trial = Che cosa cambierebbe
web-run-trial-empty = Indica chi va o chi viene. Prima di salvare vedrai chi cambia tavolo.
web-run-trial-refused = Per ora nulla. Il messaggio in rosso spiega perché.
web-run-reseat = Salva i nuovi posti
web-run-reseated = I nuovi posti sono salvati
web-run-from = Prima
web-run-to = Dopo
web-run-download-round = Manche { $round } in PDF
web-run-all-played = L’ultima manche ha già un risultato, quindi nessuno può più cambiare tavolo.

## The standings.

web-run-no-standings = La classifica compare appena un tavolo ha il suo risultato.
web-run-final = Classifica finale
web-run-full-screen = Schermo intero
web-run-turn-pages = Scorri le pagine

## A file that cannot be read, and other problems.

web-run-unreadable = Impossibile aprire questa serata
web-run-unreadable-help = In { $file } non è stato cambiato nulla.
web-run-try-again = Riprova
web-run-all-evenings = Tutte le serate
web-problem-bad-evening = Nel file della serata qualcosa non torna.
web-problem-bad-result = Non salvato. Controlla se c’è un errore di battitura.
web-problem-odd-total = Salvato, ma controlla il totale.
web-problem-odd-place = Salvato, ma controlla i posti.
web-problem-open-results = Mancano ancora dei risultati.
web-problem-played-round = Questa manche è già stata giocata.
web-problem-unknown-round = La serata non ha questa manche.
web-problem-bad-attendance = Questo non corrisponde ai presenti.
