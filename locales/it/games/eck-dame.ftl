title = Dama ad angolo
reminder =
    Muovi avanti o di lato; salta solo gli avversari.
    Vince chi riempie per primo l'angolo opposto.
goal = Occupa per primo l'angolo avversario.
setup =
    Girate la damiera in modo che un angolo scuro punti verso ciascuno. Metti lì le tue 9 pedine sulle caselle scure,
    in file di 1, 3 e 5. Cominciano le pedine chiare.
turn =
    Sposta una pedina su una casella scura vicina libera: avanti o di lato, mai indietro. Oppure scavalca, nelle stesse
    direzioni, una pedina avversaria vicina e posati sulla casella libera subito dietro; da lì puoi saltare ancora. Non
    puoi scavalcare le tue pedine, e non si cattura. Passi solo se non puoi muovere.
end =
    Vinci se dopo il tuo turno tutte le caselle di partenza avversarie sono occupate, e per più della metà da pedine
    tue. Altrimenti, dopo { $limit } turni a testa, vince chi ha più pedine nell'angolo avversario; in caso di parità la
    vittoria è condivisa.
example-1 = Anna salta in avanti e poi di lato. Beat fa un passo di lato.
