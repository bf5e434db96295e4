title = Da 1 a 15 e ritorno
reminder =
    Somma o sottrai i dadi e forma i numeri in ordine,
    fino a { $top } e ritorno. Vince chi finisce per primo.
turn =
    Lancia una volta i tre dadi e prova a ottenere il primo numero non ancora cancellato del tuo foglietto. Usa uno, due
    o tre dadi, ciascuno al massimo una volta. Puoi solo sommare e sottrarre.

    Se ci riesci, cancella il numero e prova il successivo con lo stesso lancio. Il turno finisce al primo numero che
    non riesci a ottenere. Il { $top } si cancella due volte, all'andata e al ritorno.
example-1 = Con 1, 3 e 5 Anna forma tutti i numeri fino a 9. Il secondo lancio non dà 10. Con il terzo cancella 10 e 11.
