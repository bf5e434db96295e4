title = Pariglia extra
reminder =
    Chi apre fissa i lanci: al massimo { $tries }.
    Da 31 a 65, poi le pariglie, infine 21: il King.
goal = Supera chi apre, senza lanciare più volte di lui.
turn =
    Chi apre lancia i due dadi fino a { $tries } volte e si ferma quando vuole. Gli altri, a turno, non possono lanciare più volte
    di lui. Lanci sempre entrambi i dadi, e conta solo l'ultimo lancio.
rule-values = Il dado più alto dà le decine, l'altro le unità: 31, 32, 41 e così via fino a 65. Seguono le pariglie da 1 a 6 e, in cima, il 21, il King.
    .title = Valori
end = Quando tutti hanno giocato, vince il lancio migliore e perde il peggiore. A parità prevale chi ha giocato prima.
example-1 = Anna apre con 65 in due lanci. Beat resta sotto con 62 e perde. Chiara vince con una pariglia.
row-used = Lanci
say-result = { $player } fa { $n } in { $throws ->
    [one] un lancio
   *[other] { $throws } lanci
}.
play-note = { "" }
row-result = Valore
name-rank = Rango del lancio
name-worst = Rango più basso finora
