title = Il tre maledetto
reminder =
    Lancia e somma finché non esce un 3, che non
    conta. Vince la somma più alta.
goal = Raccogli più punti che puoi prima che esca il tre maledetto.
turn =
    Lancia il dado più volte e somma i valori ad alta voce. Appena fai 3, il tuo turno è finito. Quel lancio non conta;
    segna la somma di tutti i precedenti.
end = Quando tutti hanno giocato, vince la somma più alta. In caso di parità la vittoria è condivisa.
row-result = Punti
example-1 = Anna raccoglie 14 punti prima che esca il 3. Beat viene fermato già al secondo lancio; gliene restano 4.
tip = Nessun vantaggio è sicuro: { $fifty } turni su 100 valgono almeno 50 punti.
    .more = In compenso, un turno su sei finisce già al primo lancio.
    .unit = Turni con almeno tanti punti, su 100
