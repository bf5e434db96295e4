title = Due, quattro, sei
reminder =
    Tre lanci: nel primo somma i 2, nel secondo i 4,
    nel terzo i 6. Vince il totale più alto.
goal = Fai uscire i valori pari al momento giusto.
turn =
    Lancia tre volte di seguito i tre dadi:
    - Primo lancio: 2 punti per ogni [2].
    - Secondo: 4 punti per ogni [4].
    - Terzo: 6 punti per ogni [6].

    Gli altri dadi non valgono nulla.
end = Quando ognuno ha giocato il suo turno, vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Il quattro di Anna esce con un lancio di anticipo. Con un due e l'ultimo sei arriva a 8.
example-2 = Il 4 di Anna e il suo primo 6 escono con un lancio di anticipo. Un 2 e due 6 le danno 14 punti.
legend-hits = Dadi giusti
tip = L'ultimo lancio rende in media quanto i primi due insieme.
    .more = Su { $total } punti di un turno medio, ne porta { $last }.
    .unit = Punti in media
