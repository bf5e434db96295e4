title = Carlotta doppia
reminder =
    Un totale comune; i sei si sottraggono.
    Chi arriva a { $limit } (da cinque giocatori, { $crowd_limit }) esce.
goal = Resta in gioco mentre il totale comune sale.
turn =
    Tenete un unico totale, che parte da 0. Al tuo turno lancia una volta i tre dadi e aggiungi i loro valori.
    Ogni sei invece si sottrae, anche sotto zero. Scrivi il nuovo totale nella tua colonna.

    Se lo porti a { $limit } o più sei eliminato, e il giocatore seguente riparte da 0. Se cominciate in cinque o più,
    il limite è { $crowd_limit } per tutta la partita.
end = Vince l'ultimo rimasto.
example-1 = Anna e Beat portano il totale a 22. Il sei di Chiara lo riporta a 19, poi Anna sale a 30.
play-note = Il totale è { $points }.
