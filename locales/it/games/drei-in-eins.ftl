title = Tre in uno
reminder =
    Dichiara 3, 10 o 11 e lancia. Se esce, scarti
    un gettone (col 3, tutti). Vince chi resta senza.
goal = Liberati per primo dei tuoi gettoni.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Al tuo turno dichiara una somma: 3, 10 o 11. Poi lancia una volta i tre dadi. Se fai la somma dichiarata, metti un
    gettone nel piatto; se avevi dichiarato 3, li metti tutti. In ogni caso tocca poi al giocatore successivo.
end = Chi resta senza gettoni vince subito.
example-1 = Anna dichiara 10, ci riesce e posa un gettone. Anche Beat fa dieci, ma aveva dichiarato 11.
example-3 = Anna fa il suo 10 e posa un gettone. Dopo due lanci a vuoto Beat osa il 3, ci riesce e posa tutti i gettoni.
choice-call = { $player } dichiara { $value }.
name-call = Dichiarazione
tip = Dichiara 10 o 11: ciascuno esce { $times } volte più spesso del 3.
    .more = In due, chi invece tenta sempre il 3 vince solo { $daring } partite su 100.
    .unit = Successi su 216 lanci
