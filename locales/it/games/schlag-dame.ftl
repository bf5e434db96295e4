title = Vinciperdi
reminder =
    Catturare è obbligatorio. Vince chi resta
    senza pezzi o senza mosse.
goal = Liberati dei tuoi pezzi: costringi l'avversario a catturarli.
end =
    Vinci se non hai più pezzi o non puoi muovere. La partita è patta quando una posizione si presenta per la terza
    volta, o dopo 50 turni a testa senza catture.
example-1 = Anna offre una pedina. Beat deve catturare le sue ultime due, e Anna vince.
example-4 = Anna offre una pedina. Beat deve catturare le sue ultime due, e Anna vince.
tip = Lascia una casella libera tra una pedina e l'altra, poi offri la prima.
    .more = Così anche l'ultima pedina avversaria deve catturare tutta la fila.
