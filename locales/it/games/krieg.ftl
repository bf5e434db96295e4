title = Guerra
reminder =
    Fai un passo in diagonale e cattura le pedine
    che accerchi. Vince chi resta con più pedine.
goal = Cattura le pedine avversarie accerchiandole, e conservane più dell'avversario.
setup = Metti le tue 12 pedine sulle caselle scure delle tue prime tre file. Cominciano le pedine chiare.
turn = Sposta una pedina in diagonale su una casella vicina libera, avanti o indietro. Non si salta.
rule-capture =
    Catturi una pedina avversaria quando, con la tua mossa, le tue pedine occupano tutte le caselle scure che la
    toccano. Ne servono quattro in mezzo alla damiera, due sul bordo, una nell'angolo. Se ne accerchi più d'una insieme,
    ne catturi una sola, a tua scelta.
    .title = Cattura
end =
    Perdi se non hai più pedine o non puoi muovere. Dopo { $patience } turni a testa senza catture vince chi ha più
    pedine; a parità di pedine la partita è patta.
example-1 = Anna occupa la quarta casella vicina e cattura la pedina di Beat.
