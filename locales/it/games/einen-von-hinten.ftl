title = Guardati le spalle
reminder =
    Tra due lanci di fila, un trattino al più basso.
    A { $limit } sei eliminato. Vince l'ultimo rimasto.
goal = Supera il lancio precedente per evitare i trattini e resta in gioco più a lungo di tutti.
turn =
    Lancia i due dadi e annuncia la somma. Il primo lancio della partita fa solo da riferimento. Se la tua somma supera
    quella di chi ha lanciato prima di te, lui prende un trattino. Se è più bassa, lo prendi tu.

    Se è uguale, per ora non succede nulla, ma il giocatore successivo sfida tutti quelli che hanno appena fatto quella
    somma. Se fa di più, ognuno di loro prende un trattino; se fa di meno, ne prende lui uno per ogni sfidato. Nessuno
    sfida il proprio lancio.
end =
    Chi ha { $limit } trattini è eliminato; il suo ultimo lancio resta comunque quello da battere. Vince l'ultimo
    rimasto.
example-1 = Beat e Chiara fanno meno: un trattino a testa. Dario pareggia con un 5. Il 7 di Anna li supera entrambi: un trattino a Chiara e uno a Dario.
param-limit = Trattini per l'eliminazione
