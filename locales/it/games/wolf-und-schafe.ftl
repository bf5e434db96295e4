title = Il lupo e le pecore
reminder =
    Il lupo vince se passa, le pecore se lo bloccano.
    In diagonale: loro solo avanti, lui anche indietro.
goal = Il lupo vuole superare le pecore. Le pecore vogliono bloccarlo.
setup =
    Si gioca sulle caselle scure. Quattro pedine di un colore, le pecore, occupano una fila di fondo. Una dell'altro
    colore, il lupo, sceglie una casella della fila opposta e comincia.
turn =
    Sposta una pedina in diagonale su una casella vicina libera. Una pecora va solo avanti, il lupo anche indietro.
    Nessuno salta, cattura o passa il turno.
end =
    Le pecore vincono se il lupo, al suo turno, non può muovere. Il lupo vince se raggiunge la loro fila di partenza o
    se le pecore non hanno più mosse. Poi scambiatevi i ruoli.
example-1 = Il lupo di Anna scarta verso il bordo. La pecora di Beat lo intrappola.
item-man = { $count ->
    [1] { $count } pedina per il lupo
   *[other] { $count } altre per le pecore
}
tip = Se le pecore non sbagliano, vincono sempre.
    .more = Quando entrambi muovono a caso, il lupo vince nove volte su dieci.
    .unit = Vittorie su 100 partite
    .group-1 = senza errori
    .group-2 = a caso
