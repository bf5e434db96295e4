title = Il buttafuori
reminder =
    Confronta con il lancio di prima: il più basso
    prende la differenza in trattini.
goal = Raccogli meno trattini di tutti in { $rounds } giri.
turn =
    Lancia due dadi e confronta la somma con il lancio precedente. Chi di voi due ha fatto meno prende la differenza
    in trattini. Il pareggio non costa nulla. Il primissimo lancio fa solo da riferimento; poi si confronta anche da un giro all'altro.
end = Dopo { $rounds } giri vince chi ha meno trattini; in caso di parità la vittoria è condivisa.
example-1 = Il 6 costa caro a Beat: 3 trattini contro il 9 di Anna e altri 2 contro l'8 di Chiara. Il secondo lancio di Anna pareggia e non costa nulla.
