title = Prima pari, poi dispari
reminder =
    Tre lanci valgono se i dadi sono entrambi pari,
    altri tre se entrambi dispari. Vince chi fa più punti.
goal = Fai più punti degli altri, prima con dadi pari, poi con dadi dispari.
turn =
    Si giocano due giri. Al tuo turno lanci tre volte i due dadi. Nel primo giro segni la somma di un lancio solo se
    entrambi i dadi sono pari; nel secondo solo se entrambi sono dispari. Ogni altro lancio non vale nulla.
end = Vince il totale più alto dei due giri; in caso di parità la vittoria è condivisa.
example-1 = Nel giro pari Anna segna due volte. In quello dispari contano solo 1 e 5; in tutto ha 22 punti.
row-even = Pari
row-odd = Dispari
tip = Consolati: { $blank } giocatori su 100 chiudono senza nemmeno un punto.
    .more = Infatti solo un lancio su { $one_in } dà punti.
