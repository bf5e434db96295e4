title = Dopo il sette – trattino
reminder =
    Lancia e cancella finché un numero si ripete.
    Ogni 7 dà un trattino, e continui.
goal = Cancella per primo tutti i numeri da 2 a 12, collezionando i sette.
turn =
    Lancia i due dadi e cancella la somma sul tuo foglietto. Nel primo giro hai un solo lancio. Poi continui a lanciare
    finché esce un numero già cancellato. Il 7 fa eccezione: dà ogni volta un trattino e non conta mai come ripetizione.
end =
    Chi ha cancellato tutti i numeri, 7 compreso, vince subito e fa i conti sulla carta. Da ogni avversario riceve
    { $reward } punti per ogni proprio trattino, e gli paga un punto per ogni numero che questi non ha cancellato.
example-1 = Al secondo turno Anna cancella il 4 e segna due trattini. Si ferma solo quando torna il 6.
row-sevens = Trattini
row-balance = Punti
play-note = Un trattino per { $side }.
play-strokes = { $points ->
    [one] Un punto
   *[other] { $points } punti
} per { $side }.
