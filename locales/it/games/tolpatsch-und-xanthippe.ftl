title = Pasticcione e Brontolone
reminder =
    Chi fa la prima pariglia è il Pasticcione, chi fa
    il primo 7 è il Brontolone. Nessuno vince.
goal = Lasciate che i dadi scelgano chi è il Pasticcione e chi il Brontolone.
turn =
    Al tuo turno lancia una volta i due dadi. Chi fa la prima pariglia della partita diventa il Pasticcione. Chi ottiene
    per primo una somma di 7 diventa il Brontolone. Tutti continuano a lanciare, quindi uno stesso giocatore può
    ricevere entrambi i soprannomi.
end = La partita finisce quando i due soprannomi sono assegnati. Non c'è un vincitore.
example-1 = Beat fa la prima pariglia ed è il Pasticcione; quella di Chiara non conta più. Anna diventa il Brontolone.
say-tolpatsch = { $player } è il Pasticcione.
say-xanthippe = { $player } è il Brontolone.
tip = In quattro, { $both } volte su 100 i due soprannomi toccano alla stessa persona.
    .more = La pariglia e il 7 sono ugualmente frequenti: un lancio su sei.
