title = Intorno alla stella
reminder =
    Conta i puntini intorno a quello centrale: il tre
    vale 2 punti, il cinque 4. Vince il totale più alto.
goal = Raccogli il maggior numero di puntini intorno a una stella.
turn =
    Al tuo turno lancia una volta i tre dadi. Il puntino al centro di una faccia è una stella, e contano solo quelli che
    la circondano: ogni tre vale 2 punti, ogni cinque 4. Le altre facce non valgono nulla: l'uno non ha puntini intorno,
    mentre il due, il quattro e il sei non hanno la stella.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Per Anna prima conta solo il tre, poi solo il cinque. All'ultimo lancio contano tutti i dadi, e arriva a 16.
