## What `spielheft roster` says in the terminal.

roster-people = { $people ->
    [one] { $file } nennt { $people } Person.
   *[other] { $file } nennt { $people } Personen.
}
roster-columns = { $count ->
    [one] Die Namen stehen in der Spalte { $columns }.
   *[other] Die Namen stehen in den Spalten { $columns }.
}
roster-told-apart = Gleiche Namen werden nach { $columns } unterschieden.
roster-left-out = Ausgelassen:

## Why a line is left out.

roster-why-comment = Kommentar
roster-why-title = Titel
roster-why-header = Kopfzeile
roster-why-heading = Zwischentitel
roster-why-note = Bemerkung
roster-why-total = Summe
roster-why-no-name = kein Name
roster-why-absent = kommt nicht
roster-why-duplicate = doppelt
