title = Per e diviso
reminder =
    { $high ->
        [false]
            Moltiplica i due dadi più bassi,
            dividi per il terzo. Vince il più basso.
       *[true]
            Moltiplica i due dadi più alti,
            dividi per il terzo. Vince il più alto.
    }
goal = Ricava da un solo lancio il risultato migliore.
turn = Ognuno lancia una volta i tre dadi. Moltiplica i due più alti e dividi per il terzo. Non si arrotonda: il resto si scrive come frazione.
end = Vince il risultato più grande; in caso di parità la vittoria è condivisa.
variant-hoch =
    .title = Alto
variant-niedrig = Moltiplica i due dadi più bassi e dividi per il più alto. Vince il risultato più piccolo.
    .title = Basso
    .goal = Ricava da un solo lancio il risultato più piccolo.
    .turn =
        Ognuno lancia una volta i tre dadi. Moltiplica i due più bassi e dividi per il terzo. Non si arrotonda: il resto si
        scrive come frazione.
    .end = Vince il risultato più piccolo; in caso di parità la vittoria è condivisa.
example-1 = Anna calcola 5 × 3 ÷ 2 e ottiene sette e mezzo. Beat calcola 6 × 4 ÷ 3 e vince con otto.
