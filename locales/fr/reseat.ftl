## For the terminal: byes, and what `reseat` has changed.

reseat-bye = Au repos
reseat-new = arrivée
reseat-gone = départ
reseat-leave = { $count ->
    [one] { $names } part
   *[other] { $names } partent
} avant la manche { $round }.
reseat-join = { $count ->
    [one] { $names } joue
   *[other] { $names } jouent
} dès la manche { $round }.
reseat-by-standings = À la manche { $round }, les places suivent le classement.
reseat-unchanged = Rien ne change.
reseat-closed = { $count ->
    [one] La table { $tables } ne sert
   *[other] Les tables { $tables } ne servent
} plus.
reseat-reprint = { $count ->
    [0] Réimprimez le plan de table:
    [one] Réimprimez la table { $tables }:
   *[other] Réimprimez les tables { $tables }:
}
reseat-dry-run = Ce n'était qu'un essai: { $file } n'a pas changé.
