title = Guardie e ladri
reminder =
    Fai un passo in diagonale o salta gli avversari.
    Vince chi riempie per primo il campo opposto.
goal = Occupa per primo il campo avversario.
setup =
    Il tuo campo è formato dalle caselle scure delle tue prime tre file. Mettici le tue 12 pedine. Cominciano le pedine
    chiare.
turn =
    Sposta una pedina in diagonale su una casella vicina libera, avanti o indietro. Oppure scavalca una pedina
    avversaria vicina e posati sulla casella libera subito dietro; da lì puoi saltare ancora, anche a zigzag. Non puoi
    scavalcare le tue pedine, e non si cattura.
end =
    Vinci se dopo il tuo turno il campo avversario è pieno e più della metà delle pedine che contiene sono tue. Vinci
    anche se l'avversario non può muovere. Altrimenti, dopo { $limit } turni a testa, vince chi ha più pedine nel campo
    avversario; in caso di parità la vittoria è condivisa.
example-1 = Anna salta a zigzag due pedine, che restano al loro posto. Beat fa un passo.
tip = Avanza a ranghi serrati: ogni varco aiuta l'avversario a saltare.
param-limit = Massimo di turni a testa
