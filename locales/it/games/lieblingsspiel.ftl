title = Gioco prediletto/Ludo
reminder =
    Con un 6 entra o avanza, poi rilancia.
    Due tue pedine su una casella sbarrano la strada.
goal = Fai compiere un giro alle tue quattro pedine e portale sulle tue caselle d'arrivo.
setup = Una pedina sta sulla tua freccia, tre aspettano nel tuo cortile. In due vi sedete di fronte.
turn =
    Lancia il dado e avanza una pedina del valore uscito. Con un 6 puoi invece mettere sulla freccia una pedina del
    cortile; dopo ogni 6 rilanci. Un lancio è perso solo se nessuna pedina può usarlo.
rule-capture =
    Se ti fermi su una pedina altrui, questa torna nel suo cortile. Su una casella con lo scudo restano entrambe.
    .title = Cattura
rule-blockade =
    Due pedine dello stesso giocatore su una casella la sbarrano: nessuno può fermarsi lì né passare, nemmeno tu.
    .title = Blocco
end =
    Ogni casella d'arrivo ospita una sola pedina. Serve il lancio esatto, ma lì puoi sorpassare. Vince chi le occupa
    per primo tutte e quattro.
example-1 = Con un 3 Anna forma un blocco. La pedina di Beat, dietro, non può passare.
example-2 = Anna entra con un 6 e cattura con il 3 che segue.
choice-from = { "" }
say-enters = { $player } fa entrare una pedina.
say-moves = { $player } avanza di { $n }.
say-captures = { $player } cattura una pedina di { $victim }.
