title = Più o meno dieci
reminder =
    Un lancio per giro. Sotto il 10: aggiungi dieci.
    Sopra: togli dieci. Il 10 resta com'è.
goal = Fai più punti degli altri; qui i lanci bassi sono i migliori.
turn = Al tuo turno lancia una volta i tre dadi e sommali. Se la somma è sotto il 10, aggiungi 10 punti. Se è sopra, togline 10. Un 10 esatto si scrive così com'è.
end = Dopo { $rounds } giri vince il totale più alto e perde il più basso. In caso di parità si condivide la vittoria o la sconfitta.
example-1 = Il nove di Anna diventa 19 punti. Il 10 di Beat non cambia, e del quattordici di Chiara restano solo 4.
