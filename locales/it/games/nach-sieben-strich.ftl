title = Caccia al sette
reminder =
    Cancella la somma; ogni 7 vale un trattino.
    Dal secondo giro rilancia se è nuova o è 7.
    Vince chi finisce per primo.
goal = Cancella per primo tutti i numeri da 2 a 12, e intanto fai sette più volte che puoi.
turn =
    Lancia i due dadi e cancella la somma sul tuo foglietto. Nel primo giro hai un solo lancio. Dal secondo continui a
    lanciare finché non esce un numero che hai già cancellato. Il 7 fa eccezione: ti dà ogni volta un trattino e, anche
    se è già cancellato, non ti ferma.
end =
    Chi ha cancellato tutti i numeri, 7 compreso, vince subito. Poi si fanno i conti: ogni avversario dà al vincitore
    { $reward } punti per ciascun trattino del vincitore, meno un punto per ogni numero rimasto sul proprio foglietto.
    Il vincitore non paga mai.
example-1 = Al secondo turno Anna cancella il 4 e segna due trattini. Si ferma solo quando torna il 6.
row-sevens = Trattini
row-balance = Punti
say-repeated = Il numero { $n } è già cancellato: il turno finisce.
play-note = Un trattino per { $side }.
play-strokes = { $points ->
    [one] Un punto
   *[other] { $points } punti
} per { $side }.
tip = Di solito è il 2 o il 12 a farsi aspettare di più.
    .more = Su 100 foglietti giocati fino in fondo, { $rarest } si chiudono con uno dei due.
    .unit = Ultimo numero rimasto, su 100 foglietti
param-reward = Punti per trattino del vincitore
