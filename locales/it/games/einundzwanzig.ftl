title = Ventuno
reminder =
    Ogni 1 fa avanzare il gettone comune.
    Vince chi lo porta sulla casella { $marathon ->
        [true] 42
       *[false] 21
    }.
goal = Sii tu a far uscire l'uno per la ventunesima volta.
turn =
    Mettete un solo gettone per tutti sulla casella di partenza. Lancia il dado una volta e passalo. Se hai fatto 1, fai
    avanzare il gettone di una casella.
rule-sprint =
    .title = Volata
end = Chi porta il gettone sulla casella 21 vince subito.
variant-standard =
    .title = Semplice
variant-marathon = Continuate a contare: si vince solo alla casella 42. Chi ha raggiunto la 21 e raggiunge anche la 40 lancia subito altre tre volte. Ogni 1 ottenuto così conta.
    .title = Maratona
    .goal = Sii tu a far uscire l'uno per la quarantaduesima volta.
    .rule-sprint =
        Ricordate chi raggiunge la casella 21. Se raggiunge anche la 40, lancia subito altre tre volte. Ogni 1
        ottenuto così conta.
    .end = Chi porta il gettone sulla casella 42 vince subito.
say-count = È l'uno numero { $n }.
say-sprint = { $player } può lanciare altre tre volte.
example-1 =
    Verso la fine Anna raggiunge la casella 20. L'uno successivo esce a Beat, che vince anche se ad Anna ne sono usciti
    di più.
play-score = { "" }
tip = Chi porta il gettone sul 20 è quello che vince meno spesso.
    .more = In quattro vince solo { $mover } partite su 100; chi gioca subito dopo ne vince { $next }.
    .unit = Vittorie su 100, in base al turno dopo il 20
