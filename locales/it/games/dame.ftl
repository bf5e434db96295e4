title = Dama
reminder =
    Avanza in diagonale; catturare è obbligatorio.
    Perde chi resta senza pezzi o senza mosse.
goal = Cattura o blocca tutti i pezzi avversari.
setup =
    Girate la damiera in modo che ognuno abbia un angolo chiaro alla sua destra. Metti le tue 12 pedine sulle caselle
    scure delle tue prime tre file. Cominciano le pedine chiare.
turn =
    Avanza una pedina in diagonale su una casella vicina libera. Se puoi catturare, devi farlo; tra più catture scegli
    liberamente.
rule-capture =
    La pedina cattura in avanti, in diagonale: scavalca un pezzo avversario vicino, anche una dama, e si posa sulla
    casella libera subito dietro. Continua finché può, senza saltare due volte lo stesso pezzo. Solo alla fine togli i
    pezzi catturati.
    .title = Cattura
rule-king =
    La pedina che raggiunge l'ultima fila si ferma e diventa dama: coprila con un'altra pedina. La dama si muove in
    diagonale di quante caselle libere vuole, anche all'indietro. Cattura anche a distanza: scavalca un solo pezzo, si
    posa su una qualsiasi casella libera dietro di esso e da lì, se può, continua a catturare.
    .title = Dama
end =
    Perdi se non hai più pezzi o non puoi muovere. La partita è patta quando una posizione si presenta per la terza
    volta, o dopo 50 turni a testa senza catture.
example-1 = Anna sacrifica una pedina, che Beat deve catturare. Poi lei ne cattura tre e va a dama.
example-2 = La dama di Anna cattura da lontano, svolta e cattura ancora.
say-captures = { $n ->
    [one] { $player } cattura un pezzo.
   *[other] { $player } cattura { $n } pezzi.
}
say-crowns = { $player } va a dama.
tip = Un sacrificio può convenire, perché l'avversario deve catturare.
    .more = Così porti la sua pedina dove comincia la tua serie di catture.
