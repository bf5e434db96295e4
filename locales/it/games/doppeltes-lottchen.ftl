title = La goccia di troppo
reminder =
    Totale comune; ogni sei si sottrae. A { $limit } (in cinque
    o più, { $crowd_limit }) sei eliminato. Vince l'ultimo rimasto.
goal = Resta in gioco: non essere tu a far traboccare il totale comune.
turn =
    Un gettone sul tappeto indica il totale comune, che parte da 0. Lancia una volta i tre dadi e aggiungi i loro
    valori; ogni sei invece si sottrae. Un totale negativo torna a zero.

    Se porti il totale a { $limit } o più, sei eliminato, e il giocatore successivo riparte da 0. Se cominciate in
    cinque o più, il limite è { $crowd_limit } per tutta la partita.
end = Vince l'ultimo rimasto.
example-1 = Anna e Beat portano il totale da quaranta a 62. Il sei di Chiara lo riporta a 59. Poi Anna sale a 70 ed è eliminata.
example-3 = Anna porta il totale da 50 a 62. Il sei di Beat lo riporta a 59. Poi Chiara sale a 70 ed è eliminata.
say-total = Il totale è { $n }.
tip = Fino a quota { $safe } sei al sicuro; da { $grave } in su esci più di una volta su due.
    .more = Vale per il limite di { $limit }, cioè fino a quattro giocatori.
    .unit = Eliminazioni su 100, in base al totale

# For a game that is `like` this one, and has a table in place of the track.
row-exit = Eliminato a
param-limit = Limite
param-crowd_limit = Limite da cinque giocatori in su
