title = Indovinello III
reminder =
    Un dado × 2, + 5, × 5, + l'altro dado.
    Togli 25: le cifre sono i dadi.
goal = Indovina due dadi senza vederli.
turn =
    Voltati di spalle. Un giocatore lancia due dadi e calcola in silenzio ciò che detti: un dado per 2, più 5, il tutto per 5, più
    l'altro dado. Dice ad alta voce solo il risultato.
rule-trick = Togli 25 dal risultato. La cifra delle decine è il primo dado, quella delle unità il secondo.
    .title = Il trucco
end = Annuncia i due dadi e girati. Torna sempre.
example-1 = Beat fa 6 e 5 e arriva a 90. Anna toglie in segreto venticinque e legge i due dadi in 65.
say-result = { $player } calcola ({ $first } × 2 + 5) × 5 + { $second } e dice { $n }.
say-answer = { $player } toglie 25, ottiene { $n } e annuncia { $first } e { $second }.
