title = Ludo
reminder =
    Col 6 entri o avanzi, e rilanci. Due pedine fanno
    blocco. Vince chi le porta tutte all'arrivo.
goal = Fai percorrere tutta la pista alle tue quattro pedine e portale per primo sulle tue caselle d'arrivo.
setup =
    Metti una pedina sulla tua freccia; le altre tre aspettano nel tuo cortile. Se giocate in due, sedetevi uno di
    fronte all'altro.
turn =
    Lancia il dado e fai avanzare una pedina di altrettante caselle. Con un 6 puoi invece mettere sulla freccia una
    pedina del cortile; dopo ogni 6 rilanci. Un lancio è perso solo se nessuna pedina può usarlo.
rule-capture =
    Se ti fermi su una pedina altrui, questa torna nel suo cortile. Su una casella con lo scudo restano entrambe.
    .title = Cattura
rule-blockade =
    Due pedine dello stesso giocatore su una casella la sbarrano: nessuno può fermarsi lì né passare, nemmeno tu.
    .title = Blocco
end =
    Ogni casella d'arrivo ospita una sola pedina. Per entrarvi serve il lancio esatto, ma puoi superare le tue pedine
    già arrivate. Vince chi occupa per primo tutte e quattro le sue caselle.
example-1 = Con un 3 Anna forma un blocco. La pedina di Beat, dietro, non può passare.
example-2 = Anna entra con un 6 e cattura con il 3 che segue.
example-7 = Anna forma un blocco. La pedina di Beat rimasta dietro non passa, ma quella davanti cattura.
choice-from = { "" }
say-enters = { $player } fa entrare una pedina.
say-moves = { $player } avanza di { $n }.
say-captures = { $player } cattura una pedina di { $victim }.
tip = Tieni almeno sette caselle di vantaggio su chi ti insegue.
    .more = Così ti cattura { $far } volte su 100 anziché { $near }.
    .unit = Catture su 100 turni, in base alla distanza
