title = Intorno alla stella
reminder =
    Conta i puntini intorno a quello centrale: il tre
    vale 2 punti, il cinque 4. Vince il totale più alto.
goal = Raccogli il maggior numero di puntini intorno a una stella.
turn =
    Al tuo turno lancia una volta i tre dadi. Il puntino al centro di una faccia è una stella, e contano solo quelli che
    la circondano:
    - [3] vale 2 punti.
    - [5] vale 4 punti.
    - [1] [2] [4] [6] non valgono nulla.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Per Anna prima conta solo il tre, poi solo il cinque. All'ultimo lancio contano tutti i dadi, e arriva a 16.
example-2 = Per Anna conta solo il tre. Beat ha un tre e un cinque: 6 punti.
tip = Sorpresa: un lancio vale più spesso 4 punti che 2.
    .more = I modi per farne 4, infatti, sono due: un cinque o una pariglia di tre.
    .unit = Quante volte esce ogni punteggio, su 100
