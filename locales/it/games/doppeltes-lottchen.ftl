title = Carlotta doppia
reminder =
    Un totale comune; i sei si sottraggono.
    Chi arriva a { $limit } (da cinque giocatori, { $crowd_limit }) esce.
goal = Resta in gioco mentre il totale comune sale.
turn =
    Tenete un unico totale, che parte da 0. Al tuo turno lancia una volta i tre dadi e aggiungi i loro valori.
    Ogni sei invece si sottrae, anche sotto zero. Annuncia il nuovo totale.

    Se lo porti a { $limit } o più, lo scrivi e sei eliminato; il giocatore seguente riparte da 0. Se cominciate in cinque o più,
    il limite è { $crowd_limit } per tutta la partita.
end = Vince l'ultimo rimasto.
example-1 = Anna e Beat portano il totale da quaranta a 62. Il sei di Chiara lo riporta a 59. Poi Anna sale a 70 ed è eliminata.
say-total = Il totale è { $n }.
play-note = { "" }
row-exit = Eliminato a
