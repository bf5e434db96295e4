## What `spielheft record` says in the terminal.

record-round = Manche { $round }: { $game }
record-total = { $kind ->
    [wins] Vinte
    [losses] Perse
   *[other] Totale
}
record-place = Posto
record-points = Punti
record-total-corrected = Corretto: { $name } ha { $new } invece di { $old }.
record-place-corrected = Corretto: { $name } ha il posto { $new } invece di { $old }.
record-total-taken-back = Annullato: { $name } aveva { $old }.
record-place-taken-back = Annullato: { $name } aveva il posto { $old }.
record-places-dropped = Il tavolo { $table } ha un nuovo totale, perciò i posti che vi erano registrati sono cancellati.
record-unchanged = Non è cambiato nulla.
record-missing = Al tavolo { $table } manca ancora { $kind ->
    [places] il posto per
    [wins] il numero di vittorie per
    [losses] il numero di sconfitte per
   *[other] il totale per
} { $names }.
record-open = { $count ->
    [one] Manca ancora il tavolo { $tables }.
   *[other] Mancano ancora i tavoli { $tables }.
}
record-complete = La manche { $round } è completa.
