### The pages of `worksheet`, which a child of nine should be able to follow.
###
### `$kind` says what is counted: the `face` of one die, the `sum` of several, or the score of a
### `turn` or a `game`. `$trials` is how many of them each pupil makes. `$across` is how many cells
### stand side by side in one column.

## The head and the foot.

worksheet-title = { $kind ->
    [face] Quale numero vince?
   *[sum] Quale somma vince?
}
worksheet-dice = { $count ->
    [1] un dado
    [2] due dadi
    [3] tre dadi
    [4] quattro dadi
   *[other] { $count } dadi
}
worksheet-dice-faces = { $dice } a { $faces } facce
worksheet-needs-dice = Ti servono { $dice }, una matita e una matita colorata.
worksheet-needs = Ti servono { $items }.
worksheet-pencil = una matita
worksheet-crayon = una matita colorata
worksheet-coin = una moneta
worksheet-name = Nome
worksheet-date = Data
worksheet-foot = Scheda di lavoro · Il caso · { $topic }

## How to play a game alone.

worksheet-rules = Come si gioca
worksheet-play-game = Gioca per conto tuo. I punti di una partita sono il tuo risultato.
worksheet-play-turn = Gioca per conto tuo, ogni volta solo il primo turno. I suoi punti sono il risultato.
worksheet-partner = Chiedi a qualcuno di nascondere ciò che non devi vedere.
worksheet-no-others = Fai tu tutte le parti.
worksheet-no-tally = Conta i punti a mente, senza segnarli sul foglio.
worksheet-variant = Ma in questa variante: { $note }
worksheet-by-coin = Quando puoi scegliere, fai testa o croce.
worksheet-by-lot = Quando puoi scegliere, numera le possibilità e lancia un dado finché esce uno di quei numeri.
worksheet-best = Decidi sempre allo stesso modo. { $choice }?
worksheet-best-row = { $variable } { $values }: { $option }.
worksheet-other-chances = Se scegli in un altro modo, le probabilità possono cambiare.

## A pupil's steps.

worksheet-guess = { $kind ->
        [face] Quale numero uscirà più spesso?
        [sum] Quale somma uscirà più spesso?
       *[other] Quale risultato uscirà più spesso?
    } Colora il suo cerchio.
    .title = Indovina
worksheet-throw = { $kind ->
        [game] Fai un trattino per risultato. Spunta qui ogni partita, { $trials } in tutto:
        [turn] Fai un trattino per risultato. Spunta qui ogni turno, { $trials } in tutto:
        [sum] Somma i dadi e fai un trattino sotto il totale. Spunta ogni lancio, { $trials } in tutto:
       *[other] Fai un trattino per lancio. Spunta qui ogni lancio, { $trials } in tutto:
    }
    .title = Lancia
worksheet-colour =
    Conta i trattini. Scrivi i numeri nei riquadri qui sopra.

    Poi colora altrettante caselle. { $across ->
        [1] Comincia dal basso.
       *[other] Comincia dal basso, riga per riga.
    }
    .title = Colora
worksheet-overflow = Colonna piena? Scrivi il resto in cima: «+2».
worksheet-fold = Prima piega qui all'indietro
worksheet-unfold = Finito? Riapri il foglio.
worksheet-turn-later = Guarda la pagina seguente solo dopo aver colorato le tue colonne.
worksheet-compare-towers = { $kind ->
        [face] Il dado può cadere in { $ways } modi.
       *[sum] Due dadi possono cadere in { $ways } modi.
    } Eccoli tutti.

    Dove la tua colonna è più alta della torre? Dove è più bassa?
    .title = Confronta
worksheet-compare-ways = { $kind ->
        [face] Il dado può cadere in { $ways } modi.
       *[sum] Due dadi possono cadere in { $ways } modi.
    } Eccoli tutti.

    Dove hai contato più del previsto? Dove meno?
    .title = Confronta
worksheet-compare-bars =
    Le barre mostrano i valori previsti in media.

    Dove hai contato di più? Dove di meno?
    .title = Confronta
worksheet-expected = Previsto su { $trials }
worksheet-chance = { $kind ->
    [game] Probabilità per partita
    [turn] Probabilità per turno
   *[other] Probabilità per lancio
}
worksheet-chance-percent = Probabilità in percento
worksheet-explain = { $kind ->
        [sum] Perché di solito la somma { $often } esce più spesso della somma { $seldom }?
       *[other] Perché di solito il risultato { $often } esce più spesso del risultato { $seldom }?
    }
    .title = Spiega
worksheet-explain-equal = Le probabilità sono uguali. Perché le tue colonne lo sono di rado?
    .title = Spiega

## The page for the whole class.

worksheet-class = { $kind ->
        [game] Le vostre partite: { $pupils } × { $trials } = { $total }
        [turn] I vostri turni: { $pupils } × { $trials } = { $total }
       *[other] I vostri lanci: { $pupils } × { $trials } = { $total }
    }
    .title = Tutta la classe
worksheet-collect = Ogni bambino o gruppo scrive i suoi numeri in una riga. Una riga resta vuota? Qualcuno rigioca per riempirla. Poi sommate ogni colonna.
    .title = Raccogliete
worksheet-together = Insieme
worksheet-class-expected = Previsto
worksheet-class-compare =
    Colorate ogni colonna fino al vostro totale.

    La linea spessa mostra il valore previsto.
    .title = Confrontate
worksheet-class-explain = Quale disegno somiglia di più a quello previsto: il tuo o quello della classe? Perché?
    .title = Spiegate
