## For the terminal: byes, and what `reseat` has changed.

reseat-bye = A riposo
reseat-new = arrivo
reseat-gone = partenza
reseat-leave = { $count ->
    [one] { $names } se ne va
   *[other] { $names } se ne vanno
} prima della manche { $round }.
reseat-join = { $count ->
    [one] { $names } gioca
   *[other] { $names } giocano
} dalla manche { $round }.
reseat-by-standings = Nella manche { $round } i posti seguono la classifica.
reseat-unchanged = Non cambia nulla.
reseat-closed = { $count ->
    [one] Il tavolo { $tables } non serve
   *[other] I tavoli { $tables } non servono
} più.
reseat-reprint = { $count ->
    [0] Ristampate i posti ai tavoli:
    [one] Ristampate il tavolo { $tables }:
   *[other] Ristampate i tavoli { $tables }:
}
reseat-dry-run = Era solo una prova: { $file } non è cambiato.
