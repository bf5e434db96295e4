title = Quattro-due-uno
reminder =
    Il peggiore prende quanto vale il lancio migliore.
    A piatto vuoto, vince il primo senza gettoni.
goal = Liberati per primo dei tuoi gettoni.
turn =
    A turno ognuno lancia tre dadi. Il peggiore riceve tanti gettoni quanti ne vale il lancio migliore, o quelli che
    restano da dare, poi apre. In caso di parità un lancio di spareggio decide chi dà o riceve; la posta non cambia.
rule-ranking =
    | Dal lancio migliore | Gettoni |
    |---|---|
    | [4][2][1] | { $top } |
    | [1][1][1] | 7 |
    | [1][1][6] > [6][6][6] | 6 |
    | … [1][1][2] > [2][2][2] | … 2 |
    | [6][5][4] … [3][2][1] | 2 |
    | [6][6][5] … [2][2][1] | 1 |

    La penultima riga è quella delle scale. Il resto si legge come numero, da 665 a 221, la nénette.
    .title = Ordine
rule-phases =
    Nel carico ognuno ha un lancio, e i { $stock } gettoni vengono dal piatto. Quando è vuoto comincia lo scarico: ora li dà il
    migliore. Chi apre lancia fino a tre volte, tenendo i dadi che vuole; gli altri non più di lui.
    .title = Carico e scarico
end = Finito il piatto, chi non ha gettoni esce. Vince chi esce per primo, anche a pari merito; perde l'ultimo rimasto.
label-pot = Piatto
label-charge = Carico
label-decharge = Scarico
legend-crown = Lancio migliore
legend-sad = Lancio peggiore
example-1 = Scarico: il 4-2-1 di Anna batte l'1-1-6 di Beat. Lei gli dà 10 gettoni.
say-rampo = Parità: si spareggia con un lancio.
say-decharge = Il piatto è vuoto, comincia lo scarico.
play-out = { $player } si salva.
tip = Tieni 4 e 1: con altri due lanci il 2 esce { $twice } volte su 100.
    .unit = Tentativi su 100 che fanno 4-2-1
param-stock = Gettoni in gioco
param-top = Gettoni per il lancio migliore
