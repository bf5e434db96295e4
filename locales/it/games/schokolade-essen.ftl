title = Il gioco della cioccolata
reminder =
    Tre lanci. Col 6 ti vesti, apri il pacco e mangi
    con le posate fino al prossimo 6. Nessuno vince.
goal = Mangia più cioccolata che puoi prima che qualcuno prenda il tuo posto.
setup =
    Avvolgete una tavoletta di { $pieces } quadretti in { $layers } fogli di carta e legatela con lo spago. Mettete
    accanto indumenti e posate.
turn =
    Lancia il dado fino a tre volte. Con un 6 indossa in fretta berretto, sciarpa, occhiali da sole e muffole. Solo
    allora puoi aprire il pacchetto e mangiare un quadretto alla volta, sempre con coltello e forchetta.

    Intanto gli altri continuano a lanciare senza di te. Appena qualcuno fa 6, ti fermi e gli cedi tutto: si veste a sua
    volta e riprende da dove eri arrivato.
end = La partita termina quando la cioccolata è finita. Non c'è un vincitore.
item-chocolate = tavoletta di cioccolata
item-paper = { $count } fogli di carta
item-string = spago
item-cap = berretto
item-mittens = muffole
item-scarf = sciarpa
item-sunglasses = occhiali da sole
item-knife = coltello
item-fork = forchetta
say-takes-over = { $player } afferra indumenti e posate.
attempt-dress = { $success ->
        [true] { $player } ha finito di vestirsi.
       *[false] { $player } lotta ancora con gli indumenti.
    }
attempt-unwrap = { $success ->
        [true] { $player } toglie un foglio di carta.
       *[false] { $player } armeggia con il pacchetto.
    }
attempt-eat = { $success ->
        [true] { $player } mangia un quadretto.
       *[false] { $player } insegue un quadretto con la forchetta.
    }
example-1 = Anna fa 6, si veste e toglie il primo foglio. Ma anche Beat fa 6, e lei deve cedergli tutto.
example-2 = Anna fa 6, si veste e comincia a scartare. Beat lancia tre volte invano. Poi Chiara fa 6 e prende il posto di Anna.
play-score = { "" }
tip = Sbrigati: due volte su tre perdi il posto entro due turni.
    .more = Già il giocatore successivo te lo prende in { $six } casi su 100.
    .unit = Rischio su 100 di cedere il posto in 1–4 turni
param-layers = Strati di carta
param-pieces = Quadretti della tavoletta
