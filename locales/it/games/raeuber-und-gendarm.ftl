title = Guardia e ladri
reminder =
    Un passo in diagonale, o salta gli avversari.
    Vince chi riempie per primo il campo opposto.
goal = Occupa per primo il campo avversario.
setup = Il tuo campo sono le caselle scure delle tue prime tre file. Mettici le tue 12 pedine. Cominciano le pedine chiare.
turn =
    Sposta una pedina in diagonale su una casella vicina libera, avanti o indietro. Oppure salta una pedina avversaria
    vicina fino alla casella libera dietro di essa, e continua finché vuoi, anche a zigzag. Non salti mai le tue
    pedine, e non si cattura.
end =
    Vinci se dopo il tuo turno il campo avversario è pieno e più della metà delle pedine che contiene sono tue. Vinci
    anche se l'avversario non può muovere. Dopo { $limit } turni a testa vince chi ha più pedine nel campo avversario; in caso
    di parità la vittoria è condivisa.
example-1 = Anna salta a zigzag due pedine, che restano al loro posto. Beat fa un passo.
