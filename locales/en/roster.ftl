## What `spielheft roster` says in the terminal.

roster-people = { $people ->
    [one] { $file } has { $people } person.
   *[other] { $file } has { $people } people.
}
roster-columns = { $count ->
    [one] The names are in column { $columns }.
   *[other] The names are in the columns { $columns }.
}
roster-told-apart = Namesakes are told apart by { $columns }.
roster-left-out = Left out:

## Why a line is left out.

roster-why-comment = comment
roster-why-title = title
roster-why-header = header
roster-why-heading = heading
roster-why-note = note
roster-why-total = total
roster-why-no-name = no name
roster-why-absent = does not come
roster-why-duplicate = listed twice
