title = Costruire una casa
reminder =
    Scrivi nella casella un numero da 1 a 6.
    Quando lo ottieni, traccia una linea.
    Vince la prima casa finita.
goal = Finisci per primo di disegnare la tua casa.
setup = Scegli un numero fortunato da 1 a 6 e scrivilo sul tuo foglietto. Più giocatori possono scegliere lo stesso.
turn =
    Lancia il dado una volta. Se esce il tuo numero, traccia una linea della tua casa. Le linee sono 13: 6 per muri e
    tetto, 3 per la porta e 4 per la finestra.
end =
    Chi traccia l'ultima linea vince subito. Per ogni linea che manca agli altri riceve
    { $price ->
        [one] { $price } punto
       *[other] { $price } punti
    }. Così potete sommare più partite.
example-1 = Anna sceglie il 3. Traccia una linea per ogni 3, ma nessuna per il 6. Con l'ultima linea la sua casa è finita e Anna vince.
play-strike = { $side } traccia una linea.
