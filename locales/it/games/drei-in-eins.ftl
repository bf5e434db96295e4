title = Tre in uno
reminder =
    Dichiara 3, 10 o 11, poi lancia una volta.
    Se riesci posi un gettone; con il 3, tutti.
goal = Liberati per primo dei tuoi gettoni.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Al tuo turno dichiara una somma: 3, 10 o 11. Poi lancia una volta i tre dadi. Se fai la somma dichiarata, metti un gettone
    nel piatto; se era il 3, li metti tutti. Che tu riesca o no, poi tocca al giocatore seguente.
end = Chi resta senza gettoni vince subito.
example-1 = Anna dichiara 10, ci riesce e posa un gettone. Anche Beat fa dieci, ma aveva dichiarato 11.
choice-call = { $player } dichiara { $value }.
name-call = Dichiarazione
