title = Cancella le croci
reminder =
    Cancella tante croci quanta è la somma.
    Somma troppo alta? Aggiungi la differenza.
goal = Cancella per primo tutte le tue croci.
setup = Ognuno riceve un foglietto con 20 croci.
turn =
    Lancia due dadi e cancella tante croci quanta è la loro somma. Se non ne hai abbastanza non cancelli nulla,
    ma disegni tante croci nuove quante te ne mancano.
end = Chi con un lancio cancella esattamente le sue ultime croci vince subito.
example-1 = Dopo due lanci ad Anna restano quattro croci. Il 7 è troppo alto: ne aggiunge tre. Il 7 seguente è quello giusto.
