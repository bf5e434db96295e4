title = Intorno alla stella
reminder =
    Contano solo i puntini intorno a un centro:
    il tre vale 2 punti, il cinque 4.
goal = Raccogli il maggior numero di puntini intorno a una stella.
turn =
    Al tuo turno lancia una volta i tre dadi. Il puntino al centro di una faccia è una stella, e contano solo quelli che la circondano:
    ogni tre vale 2 punti, ogni cinque 4. L'uno è solo, e il due, il quattro e il sei non hanno stella; non valgono nulla.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Per Anna prima conta solo il tre, poi solo il cinque. All'ultimo lancio contano tutti i dadi, e arriva a 16.
