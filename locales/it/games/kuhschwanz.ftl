title = Coda di mucca
reminder =
    Lancia il dado e togli la fila con altrettanti gettoni.
    Vince chi toglie per primo tutte le sue file.
goal = Togli per primo tutti i gettoni della tua "coda di mucca".
setup = Disponi 21 gettoni a triangolo davanti a te. È la tua coda di mucca: sei file di 1, 2, 3, 4, 5 e 6 gettoni.
turn =
    Lancia il dado una volta e togli la fila che ha tanti gettoni quanti ne indica il dado. Se l'hai già tolta,
    pazienza. In ogni caso tocca poi al giocatore successivo.
end = Chi toglie la sua ultima fila vince subito e riceve tutti i gettoni ancora disposti davanti agli altri.
example-1 = Anna toglie la fila di 4 gettoni. Il suo secondo 4 non le serve. Beat toglie le file da 2 e da 6.
play-strike = { $side } toglie la fila { $fields }.
tip = In media l'ultima fila si fa attendere più delle prime quattro insieme.
    .more = Servono circa { $last } lanci: intanto gli altri possono rimontare.
    .unit = Lanci per togliere una fila, in media
