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
tip = Lo zero è il più frequente: { $nothing } lanci su 100 non valgono nulla.
    .more = Solo un lancio su { $one_in } dà tre cinque, cioè { $most } punti.
    .unit = Punti, su 100 lanci
