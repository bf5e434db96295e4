title = Guerra
reminder =
    Un passo in diagonale, senza salti.
    Una pedina accerchiata lascia la damiera.
goal = Accerchia le pedine avversarie isolate e resta con più pedine dell'avversario.
setup = Metti le tue 12 pedine sulle caselle scure delle tue prime tre file. Cominciano le pedine chiare.
turn = Sposta una pedina in diagonale su una casella vicina libera, avanti o indietro. Non si salta.
rule-capture =
    Se la tua mossa occupa l'ultima casella scura accanto a una pedina avversaria e anche su tutte le altre ci sono
    pedine tue, la catturi. Servono quattro pedine al centro, due sul bordo, una nell'angolo. Se ne accerchi più d'una
    insieme, scegline una.
    .title = Cattura
end =
    Perdi se non hai più pedine o non puoi muovere. Dopo { $patience } turni a testa senza catture vince chi ha più
    pedine; a parità di pedine la partita è patta.
example-1 = Anna occupa la quarta casella vicina e cattura la pedina di Beat.
