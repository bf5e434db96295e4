title = Pariglie e tris
reminder =
    { $dwindling ->
        [true] Tre lanci; dopo ognuno tieni un dado in più.
       *[false] Tre lanci di tre dadi: conta solo il migliore.
    }
    Vince il tris più alto; se no, la pariglia più alta.
goal = Fai la pariglia o il tris migliore.
turn =
    Lancia tre volte di seguito i tre dadi. Contano solo le pariglie e i tris, cioè due o tre dadi uguali. Un tris batte
    ogni pariglia; tra due tris o due pariglie prevale il valore più alto. Segna i dadi uguali come un numero: 55 per la
    pariglia di cinque, 222 per il tris di due, 0 se sono tutti diversi. Vale il tuo lancio migliore.
end = Quando ognuno ha giocato il suo turno, vince il lancio migliore; in caso di parità la vittoria è condivisa.
variant-standard =
    .title = Gioco base
variant-abnehmend =
    Dopo il primo e il secondo lancio metti da parte un dado a tua scelta. Non lo rilanci più, ma conta anche nei lanci
    successivi.
    .title = A calare
    .turn =
        Lancia tre volte: prima tutti e tre i dadi, poi due, poi uno solo. Dopo il primo e il secondo lancio metti da
        parte un dado a tua scelta. Non lo rilanci più, ma conta anche nei lanci successivi.

        Contano solo le pariglie e i tris, cioè due o tre dadi uguali. Un tris batte ogni pariglia; tra due tris o due
        pariglie prevale il valore più alto. Segna i dadi uguali come un numero: 55 per la pariglia di cinque, 222 per
        il tris di due, 0 se sono tutti diversi. Vale il tuo lancio migliore.
example-1 = Il lancio migliore di Anna è una pariglia di cinque. Il tris di due di Beat la batte, e batte anche la sua pariglia di sei.
row-best = Migliore
tip = In quattro, di solito viene battuta perfino una pariglia di cinque.
    .more = Resiste in { $five } partite su 100, una pariglia di sei in { $six }.
    .unit = Quante volte resiste, su 100 partite
