## What `spielheft record` says in the terminal.

record-round = Runde { $round }: { $game }
record-total = { $kind ->
    [wins] Gewonnen
    [losses] Verloren
   *[other] Summe
}
record-place = Rang
record-points = Punkte
record-total-corrected = Korrigiert: { $name } hat { $new } statt { $old }.
record-place-corrected = Korrigiert: { $name } hat Rang { $new } statt { $old }.
record-total-taken-back = Zurückgenommen: { $name } hatte { $old }.
record-place-taken-back = Zurückgenommen: { $name } hatte Rang { $old }.
record-places-dropped = Tisch { $table } hat eine neue Summe, darum entfallen die dort eingetragenen Ränge.
record-unchanged = Es hat sich nichts geändert.
record-missing = An Tisch { $table } fehlt noch { $kind ->
    [places] der Rang von
    [wins] die Zahl der Siege von
    [losses] die Zahl der Niederlagen von
   *[other] die Summe von
} { $names }.
record-open = { $count ->
    [one] Noch offen: Tisch { $tables }.
   *[other] Noch offen: Tische { $tables }.
}
record-complete = Runde { $round } ist vollständig.
