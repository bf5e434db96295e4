title = Lettura del pensiero
reminder =
    Fai calcolare: (un dado × 2 + 5) × 5 + l'altro dado.
    Togli 25: le due cifre sono i valori dei dadi.
goal = Indovina due dadi senza vederli.
turn =
    Voltati di spalle. Un giocatore lancia due dadi e segue a mente le tue istruzioni: moltiplica per 2 il valore di un
    dado, aggiunge 5, moltiplica tutto per 5 e aggiunge il valore dell'altro dado. Ti dice solo il risultato.
rule-trick = Togli 25 dal risultato. La cifra delle decine è il primo dado, quella delle unità il secondo.
    .title = Il trucco
end = Annuncia i due valori e voltati a guardare: il trucco riesce sempre.
example-1 = Beat fa 6 e 5 e arriva a 90. Anna toglie in segreto venticinque e legge i due dadi in 65.
say-result = { $player } calcola ({ $first } × 2 + 5) × 5 + { $second } e dice { $n }.
say-answer = { $player } toglie 25, ottiene { $n } e annuncia { $first } e { $second }.
tip = La seconda volta fai aggiungere { $added } invece di 5, e alla fine togli { $taken }.
    .more = Così sarà più difficile scoprire il trucco.
