title = Il gioco dell'oca
reminder =
    Se la casella è occupata, scambiatevi di posto.
    Arriva giusto al 63, o arretri dei punti in più.
goal = Raggiungi per primo la casella 63.
setup = La partenza precede la casella 1.
turn =
    Lancia i due dadi e avanza della somma. Se finisci su una pedina, questa va dov'eri a inizio turno. Dalla partenza,
    6 e 3 portano sempre al 26, 5 e 4 al 53.
rule-goose = Ogni oca su cui arrivi ti fa avanzare ancora dello stesso lancio.
    .title = Oche
rule-fields =
    Dal ponte (6) avanzi al 12. Alla locanda (19) salti { $pause ->
        [one] un turno
       *[other] { $pause } turni
    }, se nessuno prende il tuo posto. Dal labirinto (42) torni al 30. La morte (58) ti rimanda alla partenza.
    .title = Per strada
rule-stuck =
    Nel pozzo (31) e in prigione (52) aspetti che un'altra pedina ci arrivi e prenda il tuo posto. Se tutti sono
    bloccati, il giocatore di turno può lanciare e ripartire.
    .title = Pozzo e prigione
end =
    Vinci se arrivi esattamente al 63. Con i punti in più torni indietro; un'oca ti fa allora arretrare ancora di tutto
    il lancio.
example-1 = Anna fa 2 e arriva sull'oca del 18. Avanza ancora di altrettanto, fino al 20.
say-goose = { $player } arriva sull'oca della casella { $field }.
say-moves = { $player } va sulla casella { $to }.
say-sent =
    { $to ->
        [0] { $player } torna alla partenza.
       *[other] { $player } deve andare sulla casella { $to }.
    }
say-swaps = { $player } scambia il posto con { $other }.
say-waits = { $player } salta il turno.
say-stuck = { $player } aspetta il cambio.
tip = Dalla casella 62 non puoi vincere con il prossimo lancio.
    .more = Dalla casella 55 ci riesci { $best } volte su 100, perché un'oca ti aiuta.
param-pause = Turni di sosta alla locanda
