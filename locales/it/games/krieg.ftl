title = Guerra
reminder =
    Un passo in diagonale; catturi le pedine che accerchi.
    Vince chi ne conserva di più; perde chi è bloccato.
goal = Accerchia le pedine avversarie e resta in vantaggio numerico.
setup = Metti le tue 12 pedine sulle caselle scure delle tue prime tre file. Cominciano le pedine chiare.
turn = Sposta una pedina in diagonale su una casella vicina libera, avanti o indietro. Non si salta.
rule-capture =
    Catturi una pedina avversaria quando, con la tua mossa, le tue pedine occupano tutte le caselle scure che la
    toccano. Ne servono quattro in mezzo alla damiera, due sul bordo, una nell'angolo. Se ne accerchi più d'una insieme,
    ne catturi una sola, a tua scelta. La tua mossa non ti costa mai una pedina.
    .title = Cattura
end =
    Perdi se non hai più pedine o non puoi muovere. Dopo { $patience } turni a testa senza catture vince chi ha più
    pedine; a parità di pedine la partita è patta.{ $patience ->
        [50] { "" }
       *[other] { " " }Finché non c'è una cattura, però, giocate almeno 50 turni a testa.
    }
example-1 = Anna occupa la quarta casella vicina e cattura la pedina di Beat.
tip = Avanza a coppie: due pedine che si toccano non si possono catturare.
param-patience = Turni senza catture prima della fine
