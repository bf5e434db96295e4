title = Duo
reminder =
    Somma i due dadi normali e sottrai i due grigi.
    Vince il totale più alto.
goal = Ottieni valori alti con i dadi normali e bassi con quelli grigi.
setup = Due dei quattro dadi devono distinguersi dagli altri: sono quelli grigi. Se serve, scuriteli a matita.
turn =
    Lancia i quattro dadi una volta. Somma i due normali e sottrai i due grigi. Segna il risultato, anche se è negativo.
end = Dopo { $rounds } giri vince il totale più alto. In caso di parità la vittoria è condivisa.
example-1 = Ad Anna restano 6 punti. I dadi grigi di Beat valgono più degli altri: scende sotto zero.
tip = Consolati: quasi un giocatore su due chiude la partita sotto zero.
    .more = Il lancio perfetto, da 10 punti, esce solo una volta su { $one_in }.
