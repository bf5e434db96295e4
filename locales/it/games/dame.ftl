title = Dama
reminder =
    Avanza in diagonale; catturare è obbligatorio.
    Chi non può più muovere perde.
goal = Cattura o blocca tutti i pezzi avversari.
setup =
    Alla tua destra c'è un angolo chiaro. Metti le tue 12 pedine sulle caselle scure delle tue prime tre file. Cominciano le
    pedine chiare.
turn =
    Avanza una pedina in diagonale su una casella vicina libera. Se puoi catturare, devi farlo; tra più catture scegli
    liberamente.
rule-capture =
    Una pedina scavalca in diagonale, in avanti, un pezzo avversario vicino, anche una dama, e si posa sulla casella libera dietro di
    esso. Continua finché può, senza saltare due volte lo stesso pezzo. Solo alla fine togli i pezzi catturati.
    .title = Cattura
rule-king =
    Sull'ultima fila la pedina si ferma e diventa dama: mettile sopra un'altra pedina. La dama percorre le diagonali a
    piacere, anche all'indietro. Cattura a distanza un pezzo isolato, si posa su una qualsiasi casella libera dietro di
    esso e da lì continua a catturare.
    .title = Dama
end =
    Perdi se non puoi più muovere. La partita è patta quando una posizione si presenta per la terza volta, o dopo 50
    turni a testa senza catture.
example-1 = Anna sacrifica una pedina, che Beat deve catturare. Poi lei ne cattura tre e va a dama.
example-2 = La dama di Anna cattura da lontano, svolta e cattura ancora.
say-captures = { $n ->
    [one] { $player } cattura un pezzo.
   *[other] { $player } cattura { $n } pezzi.
}
say-crowns = { $player } va a dama.
