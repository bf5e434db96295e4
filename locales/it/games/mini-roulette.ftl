title = Mini-roulette
reminder =
    Casella vuota: metti un gettone. Piena: prendilo.
    Sul 6 paghi sempre. Vince l'ultimo con dei gettoni.
goal = Sii l'ultimo ad avere ancora gettoni.
setup = Ognuno riceve { $coins } gettoni. Chi siede a destra del primo giocatore tiene il banco e non lancia.
turn =
    Lancia il dado una volta e guarda la casella di quel numero. Se è vuota, mettici un gettone. Se ce n'è uno,
    prendilo. Sul 6 lo metti sempre, perché quella casella è del banco. Chi resta senza gettoni è eliminato.
end =
    Quando, oltre al banco, resta un solo giocatore, questi vince e prende i gettoni delle caselle da 1 a 5. Il banco
    tiene i gettoni che sono sul 6. Per la partita successiva il banco passa a sinistra.
label-bank = Banco
say-bank = { $bank } tiene il banco.
example-1 = Anna mette un gettone sul 4 e Beat lo prende. Il 6 di Anna va a Chiara, che tiene il banco.
play-out = { $player } ora sta a guardare.
play-pay-pot = { $from } punta un gettone.
play-take-pot = { $to } prende { $amount ->
        [1] un gettone
       *[other] { $amount } gettoni
    } dal tappeto.
tip = Tenete il banco a turno: alla lunga ci guadagna solo chi lo tiene.
    .more = In quattro, i suoi { $coins } gettoni diventano in media { $bank }.
