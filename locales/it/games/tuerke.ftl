title = Moltiplica e dividi
reminder =
    { $high ->
        [false]
            Moltiplica i due dadi più bassi,
            dividi per il terzo. Vince il risultato più basso.
       *[true]
            Moltiplica i due dadi più alti,
            dividi per il terzo. Vince il risultato più alto.
    }
goal = Ricava da un solo lancio il risultato più alto.
turn =
    Al tuo turno lancia una volta i tre dadi. Moltiplica i due più alti e dividi per il terzo. Non si arrotonda: il
    resto si scrive come frazione.
end = Quando tutti hanno giocato, vince il risultato più alto; in caso di parità la vittoria è condivisa.
variant-hoch =
    .title = Alto
variant-niedrig = Moltiplica i due dadi più bassi e dividi per il più alto. Vince il risultato più basso.
    .title = Basso
    .goal = Ricava da un solo lancio il risultato più basso.
    .turn =
        Al tuo turno lancia una volta i tre dadi. Moltiplica i due più bassi e dividi per il terzo. Non si arrotonda: il
        resto si scrive come frazione.
    .end = Quando tutti hanno giocato, vince il risultato più basso; in caso di parità la vittoria è condivisa.
example-1 = Anna calcola 5 × 3 ÷ 2 e ottiene sette e mezzo. Beat calcola 6 × 4 ÷ 3 e vince con otto.
tip = Il lancio migliore è 6-6-1: vale { $best }.
    .more = Un tris di 6 vale solo { $sixes }, perché devi dividere per il terzo dado.
    .unit = Risultato
