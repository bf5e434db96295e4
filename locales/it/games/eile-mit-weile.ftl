title = Chi va piano va sano
reminder =
    Col 5 entri. Il 6 vale 12 e rilanci. Le panchine
    proteggono. Porta le quattro pedine all'arrivo.
goal = Porta le tue quattro pedine attorno alla croce e su per la tua scala, fino all'arrivo.
setup =
    Le tue pedine aspettano nel tuo cortile, il grande quadrato d'angolo. In due, sedetevi uno di fronte all'altro. Si
    gira attorno alla croce in senso antiorario. Alla panchina in fondo al tuo braccio imbocchi la tua scala: le caselle
    con il tuo simbolo.
turn =
    Lancia il dado e avanza di altrettanto con una pedina, se puoi. Con un 5 puoi invece portarne una dal cortile alla
    tua panchina di partenza, la casella con la freccia.

    Il 6 vale 12 e rilanci, anche se non hai potuto muovere. Al terzo 6 di fila non muovi: tutte le tue pedine che non
    sono su una panchina, sulla scala o all'arrivo tornano nel cortile.
rule-capture =
    { $overtaking ->
        [true] Le pedine altrui che raggiungi o superi tornano nel loro cortile.
       *[false] Le pedine altrui su cui ti fermi tornano nel loro cortile.
    } Le tue possono stare sulla stessa casella.
    .title = Cattura
rule-bench =
    Su ogni panchina, anche di partenza, tutti sono al sicuro. Se ci sono due tue pedine, quelle altrui possono
    fermarsi lì, ma non superarle.
    .title = Panchine
end =
    Per arrivare serve il lancio esatto. Coi punti in più torni indietro; una pedina che così lascerebbe la scala non può
    muovere. Vince chi porta per primo all'arrivo tutte e quattro.
example-1 = Con un 4 Anna supera due pedine di Beat. Quella sulla panchina è al sicuro, l'altra torna nel cortile.
say-enters = { $player } fa entrare una pedina.
say-moves = { $player } fa avanzare una pedina di { $n }.
say-captures = { $player } rimanda indietro una pedina di { $victim }.
say-too-fast = È il terzo 6: { $player } ritira tutte le pedine scoperte.
tip = Tieni almeno sei caselle di vantaggio: così ti prende solo un 6.
    .more = Con una sola basta qualsiasi lancio, se non sei su una panchina.
    .unit = Catture su 100 turni, per vantaggio
param-overtaking = Chi sorpassa cattura
