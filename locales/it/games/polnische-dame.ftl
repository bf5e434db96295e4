title = Dama polacca
reminder =
    La pedina avanza, ma cattura anche all'indietro.
    Perde chi resta senza pezzi o senza mosse.
rule-capture =
    La pedina cattura in diagonale, in avanti o all'indietro: scavalca un pezzo avversario vicino, anche una dama, e si
    posa sulla casella libera subito dietro. Continua finché può, senza saltare due volte lo stesso pezzo. Solo alla
    fine togli i pezzi catturati.
    .title = Cattura
example-1 = La pedina di Anna cattura una volta in avanti e due all'indietro.
tip = L'avversario sta per andare a dama? Offrigli una pedina alle spalle.
    .more = Deve catturare all'indietro e si allontana dall'ultima fila.
