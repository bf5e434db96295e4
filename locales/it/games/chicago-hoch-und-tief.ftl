title = Chicago alto e basso
reminder =
    Tre lanci. Alto: l'1 vale 100, il 6 vale 60. Basso:
    la somma minima. Vince chi fa suoi più giri su { $rounds }.
goal = Si dice che si giocasse nei saloon del Far West. Vinci più giri degli altri, giocando ora alto, ora basso.
turn =
    Chi apre il giro lancia i tre dadi e poi dichiara, per tutti, "alto" o "basso". Nel gioco alto l'1 vale 100, il 6
    vale 60 e gli altri dadi quanto indicano; prevale la somma più alta. Nel gioco basso ogni dado vale quanto indica e
    prevale la somma più bassa.

    Ognuno ha fino a tre lanci e, prima di rilanciare, tiene i dadi che vuole. Se in un lancio escono due 6 e decidi di
    rilanciare, puoi girare un 6 sull'1; l'altro va rilanciato.

    Chi ha il risultato migliore segna un trattino e apre il giro successivo. A parità prevale chi ha giocato prima.
end = Dopo { $rounds } giri vince chi ha più trattini; in caso di parità la vittoria è condivisa.
example-1 = Anna dichiara basso e fa 6. Beat gira un 6 sull'1, arriva a 5 e segna il trattino.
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
legend-call = Cerchiare alto o basso
play-note = { "" }
tip = Nel gioco basso tieni 1 e 2; dopo il secondo lancio, anche il 3.
    .more = Così la tua somma sarà in media solo { $least }.
    .unit = Dadi da tenere
