title = Ventuno
reminder =
    Ogni 1 vale un trattino. Contateli insieme:
    vince chi segna il numero { $marathon ->
        [true] 42
       *[false] 21
    }.
goal = Lancia il ventunesimo uno del tavolo.
turn =
    Lancia il dado una volta e passalo. Per un 1 segna un trattino accanto al tuo nome. Contate ad alta voce i trattini
    di tutti i giocatori insieme.
rule-sprint =
    .title = Volata
end = Chi segna il trattino numero 21 vince subito, non importa quanti siano i suoi.
variant-standard =
    .title = Semplice
variant-marathon = Continuate a contare: vince solo il trattino numero 42. Chi ha segnato il numero 21 e segna anche il numero 40 lancia subito altre tre volte. Ogni 1 ottenuto così conta.
    .title = Maratona
    .goal = Lancia il quarantaduesimo uno del tavolo.
    .rule-sprint =
        Ricordate chi segna il trattino numero 21. Se segna anche il numero 40, lancia subito altre tre volte. Ogni 1
        ottenuto così conta.
    .end = Chi segna il trattino numero 42 vince subito, non importa quanti siano i suoi.
say-count = È l'uno numero { $n }.
say-sprint = { $player } può lanciare altre tre volte.
example-1 = Verso la fine Anna lancia l'uno numero 20. Il successivo riesce a Beat: vince lui, anche se Anna ha più trattini.
