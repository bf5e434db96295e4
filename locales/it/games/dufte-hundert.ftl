title = Corsa al cento
reminder =
    { $flip ->
        [true] Somma i dadi; moltiplica le pariglie, anche girate.
       *[false] Somma i dadi; se è una pariglia, moltiplicali.
    }
    Vince chi arriva per primo a { $target } punti.
goal = Arriva per primo a { $target } punti.
turn =
    Lancia i due dadi una volta e aggiungi la somma al tuo totale. Con una pariglia, invece, moltiplica i due valori:
    un doppio sei vale 36 punti, un doppio uno ne vale solo 1.
end = Chi raggiunge o supera { $target } punti vince subito.
variant-standard =
    .title = Semplice
variant-wenden =
    Se la somma è 7, puoi capovolgere uno dei dadi e ottenere una pariglia: 3 e 4 valgono così 16 punti. Se non te ne
    accorgi, segni solo la somma, e chi lo nota per primo riceve i punti della pariglia.
    .title = Dado capovolto
    .turn =
        { turn }

        { variant-wenden }
say-flipped = { $player } capovolge un dado, che mostra { $n }.
example-1 = Il 3 e il 4 di Anna valgono 7 punti; la pariglia di tre di Beat ne vale 9. Con una pariglia di cinque Anna ne fa poi 25 in un colpo.
tip = Fate iniziare il più piccolo, perché chi comincia è avvantaggiato.
    .more = In quattro, il primo vince { $first } partite su 100, l'ultimo solo { $last }.
    .unit = Vittorie su 100 partite in quattro
