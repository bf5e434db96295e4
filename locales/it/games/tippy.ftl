title = Tippy
reminder =
    Un passo, niente salti. Chiudi l'ultima
    uscita a una pedina altrui e la catturi.
goal = Rinchiudi le pedine altrui e perdi meno pedine che puoi.
setup = Metti le tue 15 pedine in una punta della stella. Lasciate una punta vuota tra voi.
turn = Sposta una pedina lungo una linea su un punto vicino libero. Non si salta.
rule-capture =
    Se la tua mossa occupa l'ultimo punto libero accanto a una pedina altrui, la catturi. Non importa chi sta sugli
    altri punti vicini. Se ne rinchiudi più d'una insieme, scegline una.
    .title = Cattura
end =
    Perdi se non hai più pedine o non puoi muovere. Dopo { $patience } turni a testa senza catture perdono quelli con
    meno pedine. Gli altri vincono. Se tutti ne hanno lo stesso numero, la partita è patta.
example-1 = Anna occupa l'ultimo punto libero accanto alla pedina di testa di Beat e la cattura.
