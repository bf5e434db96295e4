title = Dama polacca
reminder =
    La pedina avanza, ma cattura anche indietro.
    Chi non può più muovere perde.
rule-capture =
    Una pedina scavalca in diagonale, in avanti o all'indietro, un pezzo avversario vicino, anche una dama, e si posa sulla casella
    libera dietro di esso. Continua finché può, senza saltare due volte lo stesso pezzo. Solo alla fine togli i pezzi
    catturati.
    .title = Cattura
example-1 = La pedina di Anna cattura una volta in avanti e due all'indietro.
