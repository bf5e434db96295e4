title = Due, quattro, sei
reminder =
    Tre lanci: nel primo somma i 2, nel secondo i 4,
    nel terzo i 6. Vince il totale più alto.
goal = Fai uscire i valori pari al momento giusto.
turn =
    Lancia tre volte di seguito i tre dadi. Nel primo lancio conta solo il 2, nel secondo solo il 4, nel terzo solo il
    6. Ogni dado giusto vale tanti punti quanti ne indica. Gli altri non valgono nulla.
end = Quando ognuno ha giocato il suo turno, vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Il quattro di Anna esce con un lancio di anticipo. Con un due e l'ultimo sei arriva a 8.
legend-hits = Dadi giusti
