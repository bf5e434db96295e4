title = Gran premio
reminder =
    Parti dopo un 6 e poi un 1. Fai 10 km a puntino,
    250 con due cinque. Vince chi arriva a { $distance } km.
goal = Percorri per primo { $distance } km.
turn =
    Al tuo turno lancia una volta i tre dadi. Prima ti serve un 6 per prendere posto sulla griglia di partenza, poi, in
    un turno successivo, un 1 per partire. Basta un dado con quel valore.

    Dal turno successivo sei in corsa: ogni puntino dei dadi vale 10 km. Due cinque valgono insieme 250 km, e il terzo
    dado si aggiunge come al solito, anche se è un cinque.
end = Chi arriva a { $distance } km o più vince subito.
example-1 = Con il 6 e poi l'1 Anna è partita. Percorre 60 km, poi 270 grazie ai due cinque e al due.
row-grid = Griglia
row-start = Partenza
say-grid = { $player } ha un posto in griglia.
say-start = { $player } parte.
play-note = { "" }
tip = Dopo { $late } giri, { $stalled } auto su 100 non sono ancora partite.
    .more = Se il motore non si accende, quindi, non è colpa tua.
    .unit = Auto ancora ferme, su 100
param-distance = Distanza in km
