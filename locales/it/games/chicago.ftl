title = Chicago
reminder =
    { $high ->
        [false] Fai la somma più bassa possibile.
       *[true] L'1 vale 100, il 6 vale 60.
    }
    Chi apre fissa i lanci: al massimo tre.
goal = Non prendere fiammiferi, o liberatene per primo.
setup = Mettete nel piatto due fiammiferi a testa, poi toglietene uno.
turn =
    Chi apre lancia fino a tre volte; gli altri non più volte di lui. Prima di rilanciare tieni i dadi che vuoi.
    Se nello stesso lancio escono due sei e rilanci, puoi girarne uno sull'1; l'altro torna nel bicchiere.

    { $high ->
        [false] Ogni dado conta il suo valore, e la somma più bassa è la migliore.
       *[true] L'1 vale 100, il 6 vale 60, gli altri il loro valore. La somma più alta è la migliore.
    } A parità prevale chi ha giocato prima. Il peggiore perde il giro e apre il successivo.
rule-matches =
    Chi perde il giro prende un fiammifero. Una volta vuotato il piatto, è invece il migliore di ogni giro a restituirne uno.
    Da quel momento, chi non ne ha è salvo.
    .title = Fiammiferi
rule-sharp =
    .title = Tre assi
end = Vince chi si salva per primo, anche a pari merito. Perde l'ultimo rimasto.
variant-hoch =
    .title = Alto
variant-tief = Ogni dado conta solo il suo valore, e la somma più bassa è la migliore.
    .title = Basso
    .turn = { turn }
variant-scharf = Chi si ferma con tre assi rimette i suoi fiammiferi nel piatto ed è subito salvo. Il giro si interrompe e apre il giocatore seguente. Potete giocare alto o basso.
    .title = Secco
    .rule-sharp =
        Chi si ferma con tre assi rimette i suoi fiammiferi nel piatto ed è subito salvo. Il giro si interrompe senza
        perdente e apre il giocatore seguente.
variant-sequenz = Come il gioco secco, ma subito dopo i tre assi vengono le scale: da 4-5-6 in giù o, nel gioco basso, da 1-2-3 in su.
    .title = Secco con scale
    .reminder =
        Tre assi battono una scala, che batte ogni somma.
        Chi apre fissa i lanci: al massimo tre.
    .turn =
        Chi apre lancia fino a tre volte; gli altri non più volte di lui. Prima di rilanciare tieni i dadi che vuoi.
        Se nello stesso lancio escono due sei e rilanci, puoi girarne uno sull'1; l'altro torna nel bicchiere.

        Il risultato migliore sono tre assi. Seguono le scale, { $high ->
            [false] da 1-2-3 a 4-5-6. Negli altri lanci ogni dado conta il suo valore, e prevale la somma più bassa.
           *[true] da 4-5-6 a 1-2-3. Negli altri lanci l'1 vale 100, il 6 vale 60, il resto il suo valore; prevale la somma più alta.
        } A parità è in vantaggio chi ha giocato prima. Il peggiore perde il giro e apre il successivo.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna gira uno dei suoi sei sull'1 e apre con 165 in due lanci. In due lanci Beat arriva solo a 164 e prende un fiammifero.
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
