title = Casa dopo casa
reminder =
    Col 6 si rilancia. Alla somma più alta va una casa,
    due dopo un pareggio. Vince chi ne conquista { $target }.
goal = Conquistate { $target } case prima dell'altra squadra.
setup =
    Formate due squadre, se possibile uguali. Se una ha un giocatore in meno, il suo primo giocatore lancia ogni
    volta anche al posto di quello che manca.
turn =
    Una squadra apre il giro: ogni suo giocatore lancia il dado una volta, e chi fa 6 lancia ancora, anche più volte.
    Segnate la somma di tutti questi lanci. Poi l'altra squadra fa lo stesso. La squadra con la somma più alta conquista
    una casa e apre il giro successivo.
rule-double =
    Se una squadra ottiene proprio l'ultima somma segnata dall'altra, anche quella del giro precedente, è pareggio. La
    squadra che ha aperto ricomincia subito, e ora il giro vale due case. Altri pareggi non ne aumentano il valore.
    .title = Pareggio
end = Vince la prima squadra che ha { $target } case.
row-totals = Somma
say-doubled = Pareggio: questo giro vale doppio.
example-1 = Anna e Beat conquistano una casa per 10 a 7. Poi aprono proprio con 7: il giro vale doppio. Ricominciano e perdono per 5 a 9.
example-3 = Anna e Beat aprono con 7. Chiara rilancia dopo il 6 e con Dario arriva a 10: la casa va alla loro squadra.
play-strokes = { $points ->
        [1] Una casa
       *[other] Due case
    } per { $side }.
row-houses = Case
tip = In quattro, anche sotto per 0 a 3 vincete { $comeback } partite su 100.
    .unit = Vittorie su 100 partite in quattro
param-target = Case per vincere
