title = Usa la testa
reminder =
    Forma i numeri in ordine con + − × ÷ e cancellali.
    Vince chi per primo arriva a { $top } e torna indietro.
goal = Cancella per primo i numeri da 1 a { $top } e poi a ritroso.
turn =
    Lancia una volta i tre dadi e prova a ottenere il primo numero non ancora cancellato del tuo foglietto. Usa uno, due
    o tre dadi, ciascuno al massimo una volta. Sono ammesse le quattro operazioni e le parentesi; le divisioni devono
    essere senza resto.

    Se ci riesci, cancella il numero e prova il successivo con lo stesso lancio. Il turno finisce al primo numero che
    non riesci a ottenere. Il { $top } si cancella due volte, all'andata e al ritorno, con lo stesso lancio.
end = Chi per primo cancella l'1 al ritorno vince subito.
example-1 = Con 2, 3 e 5 Anna arriva fino a 11, perché 2 × 3 + 5 = 11. Il secondo lancio non dà 12. Il terzo la porta a 13.
example-2 = Con 1, 3 e 4 Anna forma 11, 12 e 13. Il lancio seguente la porta fino al 16 e poi indietro fino al 14.
tip = L'osso più duro non è il { $top }, ma il { $hardest }.
    .more = Riesce solo con { $least } lanci su 100: cerca bene prima di passare.
    .unit = Lanci utili su 100, per ogni numero
