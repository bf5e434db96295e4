title = Barbigli
reminder =
    Tutti lanciano, il 6 rilancia. Somma più alta: una
    casa, due dopo un pareggio. Ne servono { $target }.
goal = Conquistate { $target } case prima dell'altra squadra.
setup = Formate due squadre uguali. Se una ha un giocatore in meno, il suo primo giocatore ha ogni volta un lancio in più, il "Moar".
turn =
    Una squadra apre: ogni suo giocatore lancia il dado una volta, e ogni 6 dà un altro lancio. Segnate la somma di
    tutti questi lanci. Poi l'altra squadra fa lo stesso. La somma più alta conquista una casa, e quella squadra apre
    il giro successivo.
rule-double =
    Se una squadra ottiene esattamente l'ultima somma segnata dall'altra, il giro vale due case. Questo vale anche in
    apertura. La squadra che ha aperto ricomincia subito. Un giro non vale mai più di due case.
    .title = Pareggio
end = Vince la prima squadra che ha { $target } case.
row-totals = Somma
say-doubled = Pareggio: questo giro vale doppio.
example-1 = Anna e Beat conquistano una casa per 10 a 7. Poi aprono proprio con 7: il giro vale doppio. Ricominciano e perdono per 5 a 9.
play-strokes = { $points ->
        [1] Una casa
       *[other] Due case
    } per { $side }.
row-houses = Case
