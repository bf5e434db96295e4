title = Il lancio del re
reminder =
    Chi apre fissa i lanci (fino a { $tries }). Vince il più alto:
    da 31 a 65, poi le pariglie, in cima il 21.
goal = Fai il lancio migliore, senza lanciare più volte di chi apre.
turn =
    Chi apre lancia i due dadi fino a { $tries } volte e si ferma quando vuole. Gli altri, a turno, non possono lanciare più volte
    di lui. Lanci sempre entrambi i dadi, e conta solo l'ultimo lancio.
rule-values =
    Leggi i dadi come un numero: il più alto dà le decine, l'altro le unità. Dal peggiore al migliore vengono 31, 32, 41
    e così via fino a 65, poi le pariglie da quella di 1 a quella di 6. Sopra tutti c'è il 21, il re.
    .title = Valori
end =
    Quando tutti hanno giocato, vince il lancio migliore e perde il peggiore. A parità prevale chi ha giocato prima,
    anche per l'ultimo posto.
example-1 = Anna apre con 65 in due lanci. Beat resta sotto con 62 e perde. Chiara vince con una pariglia.
row-used = Lanci
say-result = { $player } fa { $n } in { $throws ->
    [one] un lancio
   *[other] { $throws } lanci
}.
play-note = { "" }
row-result = Valore
name-rank = Livello del lancio
name-worst = Livello più basso finora
tip = In due, se cominci tu, fermati subito quando fai almeno { $stop }.
    .more = Così anche l'avversario ha un solo lancio.
    .unit = Vittorie su 100 partite in due
param-tries = Massimo di lanci
