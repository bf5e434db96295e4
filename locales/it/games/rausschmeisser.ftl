title = Il buttafuori
reminder =
    Tra due lanci di fila, il più basso prende in trattini
    la differenza. Vince chi ha meno trattini.
goal = Raccogli meno trattini di tutti in { $rounds } giri. È il passatempo dei buttafuori del saloon.
turn =
    Lancia i due dadi, segna la somma e confrontala con quella di chi ha lanciato prima di te. Chi di voi due ha fatto
    meno prende tanti trattini quanta è la differenza; a parità, nessuno. Il primo lancio della partita serve solo da
    riferimento. Poi il confronto non si interrompe mai, nemmeno tra un giro e l'altro.
end = Dopo { $rounds } giri vince chi ha meno trattini; in caso di parità la vittoria è condivisa.
example-1 = Il 6 costa caro a Beat: 3 trattini contro il 9 di Anna e altri 2 contro l'8 di Chiara. Il secondo lancio di Anna pareggia e non costa nulla.
play-note = { "" }
tip = In quattro, chi lancia per primo o per ultimo vince più spesso.
    .more = Entrambi affrontano un confronto in meno degli altri.
    .unit = Vittorie su 100 partite in quattro
