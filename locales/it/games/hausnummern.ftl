title = Numeri civici
reminder =
    { $blind ->
        [true] Tre lanci, tre cifre: scegli il posto alla cieca.
       *[false] Colloca tre cifre, una per lancio.
    }
    { $high ->
        [true] Vince il numero più alto.
       *[false] Vince il numero più basso.
    }
goal = Componi con tre lanci il numero civico più alto.
turn =
    Lancia il dado tre volte. Dopo ogni lancio scrivi subito il valore in un posto libero del tuo numero di tre cifre:
    centinaia, decine o unità. Ciò che è scritto non si cambia. Poi tocca al giocatore successivo.
end = Quando tutti hanno giocato, vince il numero più alto; il massimo è 666. In caso di parità la vittoria è condivisa.
variant-hoch =
    .title = Alto
variant-niedrig = Vince il numero più basso. Il migliore è 111.
    .title = Basso
    .goal = Componi con tre lanci il numero civico più basso.
    .end = Quando tutti hanno giocato, vince il numero più basso; il minimo è 111. In caso di parità la vittoria è condivisa.
variant-blind = Annuncia il posto mentre il dado è ancora sotto il bicchiere. Vince il numero più alto.
    .title = Alla cieca
    .turn =
        Lancia il dado tre volte, lasciandolo ogni volta sotto il bicchiere. Annuncia un posto libero del tuo numero di tre
        cifre: centinaia, decine o unità. Solo allora alza il bicchiere e scrivi il valore in quel posto. Dopo tre lanci
        tocca al giocatore successivo.
row-number = Numero
choice-digit = { $player } sceglie le { $value ->
        [100] centinaia
        [10] decine
       *[1] unità
    }.
example-1 = Anna mette il 4 in mezzo e ha ancora il primo posto libero per il 6: ottiene 641. Beat scrive subito il 5 in testa e arriva solo a 562.
name-digit = Posto
name-free = Posti liberi
tip = Al primo lancio metti nelle centinaia solo un 5 o un 6.
    .more = In media conviene mettere 3 e 4 nelle decine, 1 e 2 nelle unità.
    .unit = Il posto migliore per il primo lancio
