title = Schocken
reminder =
    Il peggiore prende quanto vale il lancio migliore.
    Con tutti i { $stock } gettoni perdi uno dei due tempi.
goal = Evita di prendere gettoni.
turn =
    Chi apre lancia fino a tre volte; gli altri non più di lui. Scegli ogni volta quali dadi tenere. Se in un lancio
    escono [6][6], puoi girarne uno su [1] (due, se i sei sono tre), purché tu rilanci il sei rimasto.
rule-ranking =
    | [1][1][1] | Schock out | tutti |
    | [1][1][6] … | Schock 6 | 6 |
    | [1][1][2] | Schock 2 | 2 |
    | [6][6][6] … | Generale | 3 |
    | [4][5][6] … | Scala | 2 |
    | [6][6][5] … | Numero | 1 |

    A parità di tipo prevale il più alto, poi chi ha giocato prima. Un numero si legge in ordine decrescente: 665. { $natural ->
        [false] Generale e scala si possono comporre in più lanci.
       *[true] Generale e scala devono uscire in un solo lancio, altrimenti sono numeri.
    }
    .title = Ordine e valore
rule-counters =
    Il peggiore prende dal piatto quanto vale il lancio migliore, o ciò che resta; con uno Schock out, tutti e { $stock }. Poi apre. Finito il piatto, è il migliore a cedere i suoi gettoni, e chi non ne ha non lancia più.
    .title = Gettoni
end =
    Chi li ha tutti e { $stock } perde il primo tempo, li rimette e apre il secondo. Se perde anche questo, ha perso; se
    no, i due perdenti vanno in finale.
label-schock-out = Schock out
label-schock = Schock
label-general = Generale
label-straight = Scala
label-plain = Numero
label-final = Finale
example-1 = Anna gira un 6. Il suo Schock 4 batte la scala di Beat, che prende 4 gettoni.
choice-flip = { $player } { $value ->
    [true] gira sull'uno tutti i sei tranne uno.
   *[false] non gira nessun 6.
}
say-schock-out = Schock out!
say-half = { $who } ha tutti i gettoni.
say-final = { $one } e { $other } giocano la finale.
play-out = { $player } si salva.
name-flip = Girare i sei
tip = Cerca gli uno: in tre lanci fai Schock { $thrice } volte su 100.
    .unit = Turni su 100 con uno Schock
param-stock = Gettoni in gioco
param-natural = Generale e scala in un solo lancio
