title = Cancella le croci
reminder =
    Cancella una croce per ogni puntino.
    Non bastano? Aggiungi invece le mancanti.
    Vince chi le cancella tutte.
goal = Cancella per primo tutte le tue croci.
setup = Ognuno riceve un foglietto con 20 croci.
turn =
    Lancia i due dadi e cancella tante croci quante ne indica la somma. Se non ne hai abbastanza, non cancelli nulla:
    disegni invece le croci che ti mancano per arrivare a quella somma.
end = Chi con un lancio cancella esattamente le sue ultime croci vince subito.
example-1 = Dopo due lanci ad Anna restano quattro croci. Il 7 è troppo alto: ne aggiunge tre. Il 7 seguente è quello giusto.
tip = È con { $best } croci che hai più probabilità di chiudere.
    .more = Con una sola, nessun lancio è quello giusto.
    .unit = Lanci vincenti su 100, in base alle croci
