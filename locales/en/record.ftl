## What `spielheft record` says in the terminal.

record-round = Round { $round }: { $game }
record-total = { $kind ->
    [wins] Won
    [losses] Lost
   *[other] Total
}
record-place = Place
record-points = Points
record-total-corrected = Corrected: { $name } has { $new } instead of { $old }.
record-place-corrected = Corrected: { $name } has place { $new } instead of { $old }.
record-total-taken-back = Taken back: { $name } had { $old }.
record-place-taken-back = Taken back: { $name } had place { $old }.
record-places-dropped = Table { $table } has a new total, so the places that were entered for it are dropped.
record-unchanged = Nothing has changed.
record-missing = Table { $table } still needs { $kind ->
    [places] a place for
    [wins] the games won by
    [losses] the games lost by
   *[other] a total for
} { $names }.
record-open = { $count ->
    [one] Still open: table { $tables }.
   *[other] Still open: tables { $tables }.
}
record-complete = Round { $round } is complete.
