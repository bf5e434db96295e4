title = Halma solitario
reminder =
    Ogni passo o serie di salti costa un trattino.
    Riempi la punta opposta con pochi trattini.
goal = Porta tutte le pedine nella punta opposta della stella nel minor numero di turni.
setup = Metti le 15 pedine in una punta.
turn =
    Muovi una pedina lungo le linee, in qualsiasi direzione: falle fare un passo su un punto vicino libero, oppure un
    salto. Segna un trattino per ogni turno.
rule-jump =
    La pedina ne scavalca una vicina e si posa sul punto libero subito dietro, in linea retta. Da lì puoi saltare
    ancora, anche cambiando direzione. Tutta la serie vale un turno, e nessuna pedina lascia il tavoliere.
    .title = Salto
end =
    Quando la punta opposta è piena, conta i trattini. La prossima volta te ne basteranno meno? Dopo { $limit } turni
    interrompi il tentativo.
example-1 = Il primo passo di Anna prepara una serie di salti. Già al secondo turno salta due volte.
tip = Forma una fila di pedine distanziate, poi saltale tutte con l'ultima.
