title = Guardati le spalle
reminder =
    Più del precedente: un trattino all'altro.
    Meno: un trattino a te. A { $limit } sei fuori.
goal = Supera il lancio precedente e resta in gioco più a lungo di tutti.
turn =
    Lancia due dadi e annuncia la somma. Se supera la precedente, chi ha lanciato prima di te prende un trattino.
    Se è più bassa, lo prendi tu.

    A somma uguale non succede ancora nulla, ma il successivo sfida tutti quelli che l'hanno fatta di seguito: se fa di più,
    ognuno di loro prende un trattino; se fa di meno, ne prende uno per ciascuno di loro. Nessuno sfida il proprio lancio.
end = Chi ha { $limit } trattini è eliminato; il suo ultimo lancio vale ancora. Vince l'ultimo rimasto.
example-1 = Beat e Chiara fanno meno: un trattino a testa. Dario pareggia con un 5. Il 7 di Anna li supera entrambi: un trattino a Chiara e uno a Dario.
