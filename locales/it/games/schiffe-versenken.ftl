title = Battaglia navale
reminder =
    Chiama una casella: acqua, colpito o affondato? Se colpisci, spari ancora.
    Vince chi affonda per primo tutta la flotta avversaria.
goal = Affonda per primo tutte le navi dell'avversario.
setup =
    Disegna in segreto le tue navi nel mare di sinistra: { $fives } da cinque caselle, { $fours } da quattro,
    { $threes } da tre e { $twos } da due.

    Stanno in orizzontale o in verticale, anche sul bordo. Non si toccano mai, nemmeno in un angolo. Sorteggiate chi
    comincia.
turn =
    Chiama una casella, come C2. L'avversario dice "acqua" o "colpito" e segna i colpi subiti. Se tutta la nave è
    colpita, dice "affondato" e la cancella sotto il suo mare.

    Nel mare di destra segna un punto (acqua) o una croce (colpito). Colora la nave affondata e cancellala in basso.

    Se colpisci, spari ancora. Altrimenti tocca all'avversario.
end = Vince chi affonda tutte le navi.
variant-gross =
    .title = Flotta grande
variant-klein = Una nave da cinque caselle, una da quattro, due da tre e una da due.
    .title = Flotta piccola
    .setup = { setup }
example-1 = Anna colpisce in C2 e manca in D2. Poi affonda la nave con C3 e C4.
legend-ship = Il tuo mare
legend-sight = Mare avversario
legend-miss = Acqua
legend-hit = Colpito
legend-sunk = Affondato
choice-bow = { $player } comincia una nave sulla casella { $value }.
choice-heading = { $value ->
    [1] È orizzontale.
   *[other] È verticale.
}
choice-shot = { "" }
play-strike = { "" }
say-shot = { $player } spara in { $column ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
   *[10] J
}{ $row }.
play-reveal = { $value ->
    [hit] Colpito!
    [sunk] Affondato!
   *[miss] Acqua.
}
tip = Cerca a scacchiera: quelle { $squares } caselle bastano a colpire ogni nave.
    .more = Comincia dal centro: la nave più lunga può coprire E5 in { $middle } modi, A1 in { $corner }.
    .unit = Posizioni della nave più lunga, per casella
param-fives = Navi da cinque caselle
param-fours = Navi da quattro caselle
param-threes = Navi da tre caselle
param-twos = Navi da due caselle
