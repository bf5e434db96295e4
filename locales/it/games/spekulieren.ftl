title = Lo speculatore
reminder =
    Lancia, scegli una riga libera e moltiplica il dado
    per il suo numero. Vince il totale più alto.
goal = Distribuisci { $rows } lanci sulle tue righe in modo che rendano il più possibile.
turn =
    La tua colonna ha { $rows } righe, numerate da 1 a { $rows }. Al tuo turno lancia il dado una volta e scegli subito
    una riga libera. Scrivi lì il valore del dado moltiplicato per il numero della riga, il suo fattore, poi passa il
    dado. Ciò che è scritto non si cambia.
end = Dopo { $rows } giri tutte le righe sono piene. Vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Anna mette il suo 5 nella riga 5 e tiene libera la riga migliore. Fa bene: il terzo lancio è un 6 e vale 36 punti.
name-free = Righe libere
tip = Con 1 e 2 scegli il fattore libero più basso, con 5 e 6 il più alto.
    .more = Al primo lancio, però, scegli il fattore uguale al dado.
    .unit = Miglior fattore libero, in media
