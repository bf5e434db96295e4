## What `spielheft record` says in the terminal.

record-round = Manche { $round } : { $game }
record-total = { $kind ->
    [wins] Gagnées
    [losses] Perdues
   *[other] Total
}
record-place = Rang
record-points = Points
record-total-corrected = Corrigé : { $name } a { $new } au lieu de { $old }.
record-place-corrected = Corrigé : { $name } a le rang { $new } au lieu de { $old }.
record-total-taken-back = Annulé : { $name } avait { $old }.
record-place-taken-back = Annulé : { $name } avait le rang { $old }.
record-places-dropped = La table { $table } a un nouveau total ; les rangs qui y étaient saisis sont donc effacés.
record-unchanged = Rien n’a changé.
record-missing = À la table { $table }, il manque encore { $kind ->
    [places] le rang pour
    [wins] le nombre de victoires pour
    [losses] le nombre de défaites pour
   *[other] le total pour
} { $names }.
record-open = { $count ->
    [one] Il manque encore la table { $tables }.
   *[other] Il manque encore les tables { $tables }.
}
record-complete = La manche { $round } est complète.
