title = Craps
reminder =
    Con 7 o 11 incassi, con 2, 3 o 12 paghi. Se no, rifai
    la somma prima del 7. Vince chi ha più gettoni.
goal = Vinci più gettoni di tutti, un po' lanciando e un po' tenendo il banco.
setup = Ognuno riceve { $coins } { $coins ->
        [one] gettone
       *[other] gettoni
    }.
turn =
    Giochi contro il tuo vicino di destra, che tiene il banco. Punta una quantità di gettoni che entrambi potete pagare
    e lancia i due dadi:
    - 7 o 11: vinci la scommessa.
    - 2, 3 o 12: la perdi.
    - Ogni altra somma diventa il tuo "punto": rilancia finché non esce di nuovo il punto, e hai vinto, oppure un 7, e
      hai perso.

    Se vinci, il banco ti paga quanto hai puntato e tu punti di nuovo. Se perdi, il banco incassa la puntata e il tuo
    turno finisce; finisce anche se uno di voi due non ha gettoni. Ora tieni tu il banco e lancia il tuo vicino di
    sinistra.
end = Quando ognuno ha giocato il suo turno, vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Anna punta 5 gettoni. Il suo punto è 8 e torna prima del sette: Beat paga. La puntata seguente la perde subito con un 3.
say-point = Il punto è { $n }.
tip = Come "punto", i numeri migliori sono il 6 e l'8.
    .more = Anche con questi vinci solo { $best } scommesse su 100.
    .unit = Vittorie su 100, in base al punto
