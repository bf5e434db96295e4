title = Chicago
reminder =
    { $high ->
        [false] Fino a tre lanci: fai la somma più bassa.
       *[true] Fino a tre lanci: l'1 vale 100, il 6 vale 60.
    }
    Perde l'ultimo che resta con dei fiammiferi.
goal = Liberati dei fiammiferi.
setup = Mettete nel piatto due fiammiferi a testa, poi toglietene uno.
turn =
    Chi apre lancia fino a tre volte; gli altri non più volte di lui. Tra un lancio e l'altro tieni i dadi che vuoi. Se
    in un lancio escono [6][6], puoi girare un dado su [1], purché rilanci l'altro.

    { $high ->
        [false] Ogni dado vale quanto indica, e la somma più bassa è la migliore.
       *[true] L'1 vale 100, il 6 vale 60, gli altri quanto indicano. Prevale la somma più alta.
    } A parità prevale chi ha giocato prima. Poi apre il peggiore.
rule-matches =
    Il peggiore prende un fiammifero. Quando il piatto è vuoto, è invece il migliore a renderne uno; chi non ne ha è
    salvo ed esce dal gioco.
    .title = Fiammiferi
rule-sharp =
    .title = Tris di uno
end = Vince chi si salva per primo. Perde l'ultimo rimasto.
variant-hoch =
    .title = Alto
variant-tief = Ogni dado vale quanto indica; prevale la somma più bassa.
    .title = Basso
    .turn = { turn }
variant-scharf = Con [1][1][1] rendi i tuoi fiammiferi e sei salvo. Poi apre il giocatore successivo.
    .title = Secco
    .rule-sharp =
        Chi si ferma con un tris di uno rimette i suoi fiammiferi nel piatto ed è subito salvo. Il giro si interrompe
        senza perdente e apre il giocatore successivo.
variant-sequenz = Come Secco, ma una scala batte tutto tranne [1][1][1]. La migliore è 4-5-6 (basso: 1-2-3).
    .title = Secco con scale
    .reminder =
        Il tris di uno batte le scale, le scale ogni somma.
        Perde l'ultimo che resta con dei fiammiferi.
    .turn =
        Chi apre lancia fino a tre volte; gli altri non più volte di lui. Tra un lancio e l'altro tieni i dadi che vuoi.
        Se in un lancio escono [6][6], puoi girare un dado su [1], purché rilanci l'altro.

        Il risultato migliore è il tris di uno. Seguono le scale, { $high ->
            [false] da 1-2-3 a 4-5-6. Negli altri lanci ogni dado vale quanto indica, e prevale la somma più bassa.
           *[true] da 4-5-6 a 1-2-3. Negli altri lanci l'1 vale 100, il 6 vale 60, gli altri dadi quanto indicano; prevale la somma più alta.
        } A parità prevale chi ha giocato prima. Poi apre il peggiore.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna gira un 6 sull'1 e apre con 165. Beat fa 164 e prende un fiammifero.
choice-flip = { $player } { $value ->
    [true] gira un 6 sull'1.
   *[false] non gira nessun 6.
}
say-result = { $player } fa { $n } in { $throws ->
    [one] un lancio
   *[other] { $throws } lanci
}.
say-chicago = Chicago!
say-takes = { $who } prende un fiammifero e ora ne ha { $n }.
say-returns = { $who } restituisce { $n ->
    [0] l'ultimo fiammifero
   *[other] un fiammifero e ora ne ha { $n }
}.
play-out = { $player } si salva.
name-flip = Girare un 6
tip = Se apri e fai subito 1 e 6, fermati: ti battono al massimo { $beaten } lanci su 100.
param-high = Vince il lancio più alto
