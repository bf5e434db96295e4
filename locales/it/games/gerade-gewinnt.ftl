title = Pari vince
reminder =
    Tre lanci: nel primo contano solo i 2,
    nel secondo i 4, nel terzo i 6.
goal = Fai uscire i valori pari al momento giusto.
turn = Lancia tre volte di seguito i tre dadi. Nel primo lancio ogni due vale 2 punti, nel secondo ogni quattro ne vale 4, nel terzo ogni sei ne vale 6. Gli altri dadi non valgono nulla.
end = Quando ognuno ha giocato il suo turno, vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Il quattro di Anna esce con un lancio di anticipo. Con un due e l'ultimo sei arriva a 8.
legend-hits = Dadi giusti
