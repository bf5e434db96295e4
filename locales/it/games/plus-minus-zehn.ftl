title = Più o meno dieci
reminder =
    Se la somma è sotto il 10, aggiungi dieci;
    se è sopra, togli dieci. Vince il totale più alto.
goal = Fai più punti degli altri; qui i lanci bassi sono i migliori.
turn =
    Al tuo turno lancia una volta i tre dadi e sommali:
    - Meno di 10: aggiungi 10.
    - 10 esatto: resta com'è.
    - Più di 10: togli 10.

    Segna il risultato.
end = Dopo { $rounds } giri vince il totale più alto e perde il più basso. In caso di parità si condivide la vittoria o la sconfitta.
example-1 = Il nove di Anna diventa 19 punti. Il 10 di Beat non cambia, e del quattordici di Chiara restano solo 4 punti.
tip = Il lancio migliore è il 9, il peggiore è l'11.
    .more = Sono vicinissimi, e purtroppo l'11 esce un po' più spesso.
    .unit = Punti per ogni somma
