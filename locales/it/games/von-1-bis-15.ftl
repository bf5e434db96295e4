title = Da 1 a 15 e ritorno
reminder =
    Forma i numeri in ordine con + e − e cancellali.
    Vince chi per primo arriva a { $top } e torna indietro.
goal =
    Cancella per primo i numeri da 1 a { $top } e poi a ritroso. Pare che nelle prigioni del Far West si ammazzasse il
    tempo così.
turn =
    Lancia una volta i tre dadi e prova a ottenere il primo numero non ancora cancellato del tuo foglietto. Usa uno, due
    o tre dadi, ciascuno al massimo una volta. Puoi solo sommare e sottrarre.

    Se ci riesci, cancella il numero e prova il successivo con lo stesso lancio. Il turno finisce al primo numero che
    non riesci a ottenere. Il { $top } si cancella due volte, all'andata e al ritorno, con lo stesso lancio.
example-1 = Con 1, 3 e 5 Anna forma tutti i numeri fino a 9. Il secondo lancio non dà 10. Con il terzo cancella 10 e 11.
example-2 = Ad Anna serve il 7. Con 1, 3 e 5 forma 7, 8 e 9; con il lancio seguente 10, 11 e 12.
tip = Dal 13 in su è inutile scervellarsi: somma semplicemente i tre dadi.
    .more = Il { $top } riesce solo in un lancio su { $one_in }.
    .unit = Lanci utili su 100, per ogni numero
