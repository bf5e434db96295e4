title = Macao
reminder =
    Somma tre lanci, o quattro se vuoi. Vince chi
    si avvicina di più a { $limit } senza superarlo.
goal = Arriva il più vicino possibile a { $limit }, senza andare oltre.
turn =
    Lancia il dado tre volte e somma i valori. Poi decidi: ti fermi, oppure rischi un quarto lancio, che conta in ogni
    caso. Segna la tua somma.

    Se supera { $limit }, segni 0 e sei eliminato. Può succedere già nei primi tre lanci.
end =
    Quando tutti hanno giocato, vince la somma segnata più alta. In caso di parità la vittoria è condivisa. Se sono
    tutti eliminati, non vince nessuno.
say-over = { $player } arriva a { $n }: troppo.
example-1 = Anna si ferma a 11. Dopo tre lanci Beat è indietro e deve rischiare il quarto. Con 13 è eliminato.
name-best = Miglior totale finora
tip = Da { $stop } in su, fermarsi rende in media più di un quarto lancio.
    .more = Se però qualcuno è già davanti a te, devi rischiare.
    .unit = Punti in media
param-limit = Limite
