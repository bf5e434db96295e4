title = Alla finestra
reminder =
    { $facade ->
        [true] Tre lanci: somma i 2, poi i 4, poi i 6. Due finestre
       *[false] Tre lanci: somma solo i { $window }. Due finestre
    }
    valgono doppio, tre triplo. Vince chi fa più punti.
goal = Fai comparire sul dado più finestre che puoi.
turn =
    Lancia il dado tre volte. Conta solo il 2, la finestra della prigione. Somma i valori delle tue finestre; se sono
    due raddoppia la somma, se sono tre triplicala. Ottieni così 2, 8 o 18 punti.
end = Quando tutti hanno giocato, vince chi ha più punti. In caso di parità la vittoria è condivisa.
variant-knast =
    .title = Prigione
variant-bauern = Conta solo il 4. Vale 4, 16 o 36 punti.
    .title = Fattoria
    .turn =
        Lancia il dado tre volte. Conta solo il 4, la finestra della fattoria. Somma i valori delle tue finestre; se
        sono due raddoppia la somma, se sono tre triplicala. Ottieni così 4, 16 o 36 punti.
variant-kirche = Conta solo il 6. Vale 6, 24 o 54 punti.
    .title = Chiesa
    .turn =
        Lancia il dado tre volte. Conta solo il 6, la finestra della chiesa. Somma i valori delle tue finestre; se sono
        due raddoppia la somma, se sono tre triplicala. Ottieni così 6, 24 o 54 punti.
variant-fassade = Lancia tre volte tre dadi. Al primo lancio conta il 2, al secondo il 4, al terzo il 6. Valuta ogni lancio a sé e somma i tre risultati.
    .title = Facciata
    .turn =
        Lancia tre volte i tre dadi. Al primo lancio conta solo il 2, al secondo il 4, al terzo il 6. Valuta ogni lancio
        a sé: somma i valori delle finestre uscite; se sono due raddoppia la somma, se sono tre triplicala. Poi fai il
        totale dei tre risultati.
legend-hits = Finestre
example-1 = Anna ottiene due volte il 2. La sua somma vale il doppio: 8 punti. Beat ha una sola finestra.
tip = Una finestra è già una fortuna: di solito non ne esce nessuna.
    .more = Solo un turno su { $one_in } ne dà tre.
    .unit = Finestre uscite, su 100 turni
