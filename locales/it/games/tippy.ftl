title = Tippy
reminder =
    Muovi di un passo; catturi la pedina a cui chiudi
    l'ultima uscita. Perde chi resta con meno pedine.
goal = Cattura le pedine altrui chiudendo loro ogni uscita, e conserva le tue.
setup = Metti le tue 15 pedine in una punta della stella. Lasciate una punta vuota tra voi.
turn = Sposta una pedina lungo una linea su un punto vicino libero. Non si salta.
rule-capture =
    Se la tua mossa occupa l'ultimo punto libero accanto a una pedina altrui, la catturi. Non importa chi sta sugli
    altri punti vicini. Se ne rinchiudi più d'una insieme, ne catturi una sola, a tua scelta. La tua mossa non ti costa
    mai una pedina.
    .title = Cattura
end =
    Perdi se non hai più pedine o non puoi muovere. Dopo { $patience } turni a testa senza catture perde chi ha meno
    pedine, anche a pari merito. Gli altri vincono. Se tutti ne hanno lo stesso numero, la partita è patta.{ $patience ->
        [50] { "" }
       *[other] { " " }Finché non c'è una cattura, però, giocate almeno 50 turni a testa.
    }
example-1 = Anna occupa l'ultimo punto libero accanto alla pedina di testa di Beat e la cattura.
tip = Non ammassare le pedine: si chiudono le uscite a vicenda.
