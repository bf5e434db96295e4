title = L'uno guastafeste
reminder =
    Un lancio per giro. Dopo un 1 non lanci più,
    ma tieni i punti. Vince il totale più alto.
goal = Raccogli più punti che puoi prima che l'uno guastafeste ti fermi.
turn =
    Lancia il dado una volta e segnane il valore. Un 1 non vale nulla, e per questa partita non lanci più. I punti già
    fatti però ti restano, e possono ancora farti vincere.
end =
    Dopo { $rounds } giri, o quando nessuno può più lanciare, vince il totale più alto. In caso di parità la vittoria è
    condivisa.
say-stopped = { $player } non può più lanciare.
example-1 = Anna fa 1 al terzo giro e resta a 11 punti. Le bastano, perché Beat viene fermato a 9.
example-2 = Anna fa 1 al secondo giro e resta a 6 punti. Le bastano, perché Beat viene fermato a 5.
tip = Solo { $spared } giocatori su 100 superano tutti i { $rounds } giri senza un 1.
    .more = Eppure, in quattro, { $stopped_winner } volte su 100 vince un giocatore già fermato dall'1.
    .unit = Ancora in gioco, su 100 giocatori
