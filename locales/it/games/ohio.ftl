title = Ohio
reminder =
    Hai fino a { $throws } lanci e tieni i dadi che vuoi;
    poi riempi una riga. Vince il totale più alto.
goal = Riempi le tue otto righe con più punti che puoi.
turn =
    Lancia i sei dadi. Hai fino a { $throws } lanci e ogni volta scegli quali dadi tenere e quali rilanciare, anche tra
    quelli già tenuti. Poi devi riempire una riga libera. Se i dadi non vanno bene per quella riga, segni 0.
rule-rows =
    - Righe da 1 a 6: la somma dei soli dadi con quel valore.
    - Ohio (1–6): { $straight } punti per [1][2][3][4][5][6].
    - Chance: la somma di tutti i dadi.
    .title = Punteggio
end = Dopo otto giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = Anna raccoglie i cinque e fa 20 punti. A Beat manca solo il 5 per un Ohio. Esce al secondo lancio: 40 punti.
example-3 = Anna raccoglie i cinque e fa 20 punti. A Beat manca solo il 5 per un Ohio. Esce al secondo lancio: 40 punti.
row-ohio = Ohio
row-chance = Chance
hint-chance = tutti i dadi
legend-hits = Dadi con quel valore
choice-row = { $value ->
    [7] { $player } sceglie la riga Ohio.
    [8] { $player } sceglie la riga Chance.
   *[other] { $player } sceglie la riga { $value }.
}
tip = Non contare sull'Ohio, nemmeno se ti manca un solo valore.
    .more = Con cinque valori diversi al primo lancio riesce { $five } volte su 100.
    .unit = Ohio riusciti su 100, in base al primo lancio
param-straight = Punti per l'Ohio
