title = Craps
reminder =
    7 e 11 vincono; 2, 3 e 12 perdono.
    Ogni altra somma deve tornare prima del 7.
goal = Vinci più gettoni di tutti, da tiratore e da banco.
setup = Ognuno riceve { $coins } { $coins ->
        [one] gettone
       *[other] gettoni
    }.
turn =
    Giochi contro il vicino di destra, il banco. Punta una cifra che potete pagare entrambi e lancia due dadi.
    Con somma 7 o 11 vinci subito, con 2, 3 o 12 perdi. Ogni altra somma diventa il tuo punto: rilancia
    finché non esce di nuovo il punto, e vinci, oppure un 7, e perdi.

    Se vinci, il banco ti paga quanto hai puntato, e punti di nuovo. Se perdi, incassa la puntata. Allora
    diventi tu il banco e lancia il successivo. Lo stesso vale se uno di voi due non ha gettoni.
end = Quando tutti sono stati tiratori, vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Anna punta 5 gettoni. Il suo punto è 8 e torna prima del sette: Beat paga. La puntata seguente la perde subito con un 3.
say-point = Il punto è { $n }.
