title = Il tuffo di Pietro
reminder =
    Somma i due dadi coperti e moltiplica per quello
    che si tuffa. Vince il risultato più { $high ->
        [false] basso
       *[true] alto
    }.
goal = Fai tuffare Pietro dalla torre per ottenere il risultato più alto.
turn =
    Scuoti due dadi nel bicchiere, capovolgilo e lascialo lì: è la torre. Il terzo dado è Pietro. Posalo in cima,
    sull'orlo, e fallo cadere con un colpetto. Ora alza il bicchiere e moltiplica la somma dei due dadi per il valore di Pietro.
end = Quando ognuno ha giocato una volta, vince il risultato più alto; in caso di parità la vittoria è condivisa.
variant-hoch =
    .title = Alto
variant-niedrig = Vince il risultato più basso.
    .title = Basso
    .goal = Fai tuffare Pietro dalla torre per ottenere il risultato più basso.
    .end = Quando ognuno ha giocato una volta, vince il risultato più basso; in caso di parità la vittoria è condivisa.
example-1 = Anna ha molto sotto il bicchiere, ma Pietro mostra solo 2: fa 22. Quello di Beat mostra 5, e lui vince con 25.
row-result = Risultato
tip = Un sei di Pietro rende quanto due sei sotto il bicchiere.
    .more = In entrambi i casi ottieni in media { $jump } punti.
