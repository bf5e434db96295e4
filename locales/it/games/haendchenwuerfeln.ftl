title = Manine
reminder =
    Un lancio per giro: un cinque vale 5 punti,
    due ne valgono 25. Vince il totale più alto.
goal = Fai uscire il cinque più volte che puoi: è una manina con le sue cinque dita.
turn =
    Al tuo turno lancia una volta i due dadi. Un [5] vale 5 punti, la pariglia [5][5] ne vale 25. Gli altri valori non
    contano.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Anna fa due volte una manina. Beat la supera con una sola pariglia, che vale 25.
tip = In due, chi apre con un doppio cinque vince { $ahead } partite su 100.
    .more = Ma capita solo una volta su { $one_in }.
