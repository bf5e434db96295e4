title = Più o meno dieci
reminder =
    Se la somma è sotto il 10, aggiungi dieci;
    se è sopra, togli dieci. Vince il totale più alto.
goal = Fai più punti degli altri; qui i lanci bassi sono i migliori.
turn =
    Al tuo turno lancia una volta i tre dadi e sommali. Se la somma è sotto il 10, aggiungi 10 punti. Se è sopra,
    togline 10. Un 10 esatto resta com'è. Segna il risultato.
end = Dopo { $rounds } giri vince il totale più alto e perde il più basso. In caso di parità si condivide la vittoria o la sconfitta.
example-1 = Il nove di Anna diventa 19 punti. Il 10 di Beat non cambia, e del quattordici di Chiara restano solo 4.
