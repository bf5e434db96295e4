title = Le tabelline
reminder =
    Lancia due dadi e moltiplica i loro valori.
    Vince il totale più alto.
goal = Fai più punti di tutti con le tabelline.
turn = Lancia i due dadi una volta. Moltiplica i due valori, segna il risultato e passa i dadi.
end = Dopo { $rounds } giri ognuno somma i propri risultati. Vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Anna comincia con 15 punti. Al secondo giro Beat ne fa 24 e la supera.
tip = Tre lanci su quattro danno un numero pari.
    .more = I risultati più frequenti sono 6 e 12.
    .unit = Risultati su 100 lanci
