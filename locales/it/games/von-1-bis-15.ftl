title = Da 1 a 15 e ritorno
reminder =
    Fai i conti con tre dadi: + e −.
    Cancella in ordine fino a { $top } e ritorno.
turn =
    Lancia tre dadi una volta e forma il tuo prossimo numero. Usa uno, due o tre dadi, ciascuno al massimo una volta.
    Puoi solo sommare e sottrarre.

    Se ci riesci, cancella il numero e prova il successivo con lo stesso lancio. Il turno finisce al primo numero che non esce.
    Il { $top } si cancella due volte, all'andata e al ritorno.
example-1 = Con 1, 3 e 5 Anna forma tutti i numeri fino a 9. Il secondo lancio non dà 10. Con il terzo cancella 10 e 11.
