title = La cassaforte
goal = Siete rapinatori di banche nel Far West. Apri la cassaforte: componi con tre lanci il codice più alto.
variant-niedrig =
    .goal = Apri la cassaforte: componi con tre lanci il codice più basso.
row-number = Codice
example-1 = Anna aspetta fino all'ultimo un buon lancio per le centinaia e ottiene 431. Beat mette il 5 in testa e vince con 532.
