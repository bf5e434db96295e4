title = Chicago alto e basso
reminder =
    Fino a tre lanci. Alto: 1 vale 100, 6 vale 60.
    Basso: la semplice somma. Un trattino al migliore.
goal = Vinci più giri degli altri, giocando ora alto, ora basso.
turn =
    Dopo il suo primo lancio, chi comincia dichiara per tutti "alto" o "basso". Nel gioco alto l'1 vale 100, il 6 vale 60 e gli
    altri dadi il loro valore; prevale la somma più alta. Nel gioco basso ogni dado conta il suo valore e prevale la somma più bassa.

    Ognuno lancia fino a tre volte e prima di rilanciare tiene i dadi che vuole. Se nello stesso lancio escono due sei e
    rilanci, puoi girarne uno sull'1; l'altro va rilanciato.

    Il migliore segna un trattino e comincia il giro successivo. A parità prevale chi ha giocato prima.
end = Dopo { $rounds } giri vince chi ha più trattini; in caso di parità la vittoria è condivisa.
example-1 = Anna dichiara basso e fa 6. Beat gira un sei sull'1, arriva a 5 e segna il trattino.
choice-high = { $player } dichiara { $value ->
    [true] alto
   *[false] basso
}.
choice-flip = { $player } { $value ->
    [true] gira un 6 sull'1.
   *[false] non gira nessun 6.
}
say-result = { $player } ha { $n }.
name-flip = Girare un 6
name-high = Dichiarare alto
name-opening = Primo lancio
