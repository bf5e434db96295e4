## What `spielheft roster` says in the terminal.

roster-people = { $people ->
    [one] { $file } elenca { $people } persona.
   *[other] { $file } elenca { $people } persone.
}
roster-columns = { $count ->
    [one] I nomi sono nella colonna { $columns }.
   *[other] I nomi sono nelle colonne { $columns }.
}
roster-told-apart = Gli omonimi sono distinti per { $columns }.
roster-left-out = Righe escluse:

## Why a line is left out.

roster-why-comment = commento
roster-why-title = titolo
roster-why-header = intestazione
roster-why-heading = sottotitolo
roster-why-note = nota
roster-why-total = totale
roster-why-no-name = senza nome
roster-why-absent = non viene
roster-why-duplicate = doppione
