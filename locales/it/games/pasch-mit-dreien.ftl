title = Pariglia di tre
reminder =
    { $dwindling ->
        [true] Tre lanci, ogni volta con un dado in meno.
       *[false] Lancia tre volte i tre dadi.
    }
    Conta il migliore; il tris batte la pariglia.
goal = Fai la pariglia o il tris migliore.
turn =
    Lancia tre volte di seguito i tre dadi. Contano solo due o tre dadi uguali. Un tris batte ogni pariglia;
    altrimenti decide il valore più alto. Scrivili come un numero: 55 per due cinque, 222 per tre due. Vale il tuo lancio migliore.
end = Quando ognuno ha giocato il suo turno, vince il lancio migliore; in caso di parità la vittoria è condivisa.
variant-standard =
    .title = Gioco base
variant-abnehmend = Dopo il primo e il secondo lancio metti da parte un dado a tua scelta. Non si tocca più e conta insieme ai lanci successivi.
    .title = A calare
    .turn =
        Lancia tre volte: prima tutti e tre i dadi, poi due, poi uno solo. Dopo il primo e il secondo lancio metti da parte
        un dado a tua scelta. Non si tocca più e conta insieme ai lanci successivi.

        Contano solo due o tre dadi uguali. Un tris batte ogni pariglia; altrimenti decide il valore più alto. Scrivili
        come un numero: 55 per due cinque, 222 per tre due. Vale il tuo lancio migliore.
example-1 = Il lancio migliore di Anna è una pariglia di cinque. Il tris di due di Beat la batte, e batte anche la sua pariglia di sei.
row-best = Migliore
