title = Ventuno
reminder =
    Ogni 1 vale un trattino. Contateli insieme:
    vince chi segna il trattino numero { $marathon ->
        [true] 42
       *[false] 21
    }.
goal = Sii tu a far uscire l'uno per la ventunesima volta.
turn =
    Lancia il dado una volta e passalo. Se hai fatto 1, segna un trattino accanto al tuo nome. I trattini di tutti i
    giocatori si contano insieme, ad alta voce.
rule-sprint =
    .title = Volata
end = Chi segna il trattino numero 21 vince subito, anche se ne ha meno degli altri.
variant-standard =
    .title = Semplice
variant-marathon = Continuate a contare: vince solo il trattino numero 42. Chi ha segnato il numero 21 e segna anche il numero 40 lancia subito altre tre volte. Ogni 1 ottenuto così conta.
    .title = Maratona
    .goal = Sii tu a far uscire l'uno per la quarantaduesima volta.
    .rule-sprint =
        Ricordate chi segna il trattino numero 21. Se segna anche il numero 40, lancia subito altre tre volte. Ogni 1
        ottenuto così conta.
    .end = Chi segna il trattino numero 42 vince subito, anche se ne ha meno degli altri.
say-count = È l'uno numero { $n }.
say-sprint = { $player } può lanciare altre tre volte.
example-1 = Verso la fine Anna lancia l'uno numero 20. Il successivo riesce a Beat: vince lui, anche se Anna ha più trattini.
