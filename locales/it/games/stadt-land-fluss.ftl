title = Nomi, cose, città
reminder =
    Una parola per colonna, con la stessa iniziale. Chi finisce dice «stop».
    Parola uguale: 5 punti. Diversa: 10. Unica della colonna: 20.
goal = Trova in fretta parole a cui nessun altro pensa.
setup =
    Ognuno riceve un foglio e scrive senza farsi vedere.{ $blank ->
        [0] { "" }
       *[other] { " " }Dove sopra la colonna ci sono dei puntini, scrivete una categoria scelta insieme.
    }
rule-round =
    A turno, un giocatore recita l’alfabeto a mente finché il vicino non dice «stop». Segnate la lettera sotto A–Z; se
    è già uscita, ripetete. Tutti nello stesso momento, cercate per ogni colonna una parola con quell’iniziale. Chi
    completa la riga dice «stop»; gli altri possono solo finire una parola già iniziata. Se nessuno riesce a
    proseguire, fermatevi di comune accordo.
    .title = Un giro
rule-score =
    Leggete le vostre parole; nel dubbio decidete insieme se valgono. Una parola vale 5 punti se l’hanno scritta più
    giocatori, altrimenti 10. Se è l’unica valida della colonna, vale 20. Una parola mancante o non valida vale 0.
    Segnate i punti accanto alla parola e la loro somma in fondo alla riga. Dopo l’ultimo giro vince il totale più
    alto; a parità, la vittoria è condivisa.
    .title = Punteggio
column-letter = Lettera
column-given-1 = Città
column-given-2 = Paese
column-given-3 = Fiume
column-given-4 = Nome
column-given-5 = Animale
column-given-6 = Mestiere
column-given-7 = Pianta
column-points = Punti del giro
param-given = Colonne già stabilite
param-blank = Colonne libere
