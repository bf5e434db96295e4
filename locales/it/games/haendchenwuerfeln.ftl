title = Manine
reminder =
    Un lancio per giro, contano solo i cinque:
    uno vale 5 punti, due ne valgono 25.
goal = Fai più cinque che puoi: ognuno è una manina con cinque dita.
turn = Al tuo turno lancia una volta i due dadi. Un cinque vale 5 punti, una pariglia di cinque 25. Gli altri valori non danno nulla.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Anna fa due volte una manina. Beat la supera con una sola pariglia, che vale 25.
