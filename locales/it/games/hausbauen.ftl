title = La casetta
reminder =
    Scegli un numero da 1 a 6: quando esce, traccia
    una linea. Vince chi finisce per primo la casa.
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
    }. Così potete sommare i punti di più partite.
example-1 = Anna sceglie il 3, Beat il 5. Anna fa centro due volte e ha già il pavimento e un muro. Beat ci riesce una volta.
example-3 = Anna sceglie il 3. Traccia una linea per ogni 3, ma nessuna per il 6. Con l'ultima linea la sua casa è finita e Anna vince.
play-strike = { $side } traccia una linea.
tip = Non arrenderti: si possono recuperare anche tre linee di svantaggio.
    .more = In due, se sei sotto 7 a 4 e tocca a te, vinci comunque { $comeback } partite su 100.
    .unit = Vittorie su 100, in base alle linee tracciate
param-price = Punti per ogni linea mancante
