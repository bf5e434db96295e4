title = Con un po’ di testa da uno a sedici
reminder =
    Fai i conti con tre dadi: + − × ÷.
    Cancella in ordine fino a { $top } e ritorno.
goal = Cancella per primo i numeri da 1 a { $top } e poi a ritroso.
turn =
    Lancia tre dadi una volta e forma il tuo prossimo numero. Usa uno, due o tre dadi, ciascuno al massimo una volta.
    Valgono le quattro operazioni e le parentesi; le divisioni devono essere senza resto.

    Se ci riesci, cancella il numero e prova il successivo con lo stesso lancio. Il turno finisce al primo numero che non esce.
    Il { $top } si cancella due volte, all'andata e al ritorno.
end = Chi per primo cancella l'1 al ritorno vince subito.
example-1 = Con 2, 3 e 5 Anna arriva fino a 11, perché 2 × 3 + 5 = 11. Il secondo lancio non dà 12. Il terzo la porta a 13.
