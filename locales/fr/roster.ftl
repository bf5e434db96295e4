## What `spielheft roster` says in the terminal.

roster-people = { $people ->
    [one] { $file } compte { $people } personne.
   *[other] { $file } compte { $people } personnes.
}
roster-columns = { $count ->
    [one] Les noms sont dans la colonne { $columns }.
   *[other] Les noms sont dans les colonnes { $columns }.
}
roster-told-apart = Les homonymes sont distingués par { $columns }.
roster-left-out = Lignes écartées:

## Why a line is left out.

roster-why-comment = commentaire
roster-why-title = titre
roster-why-header = en-tête
roster-why-heading = intertitre
roster-why-note = remarque
roster-why-total = total
roster-why-no-name = sans nom
roster-why-absent = ne vient pas
roster-why-duplicate = doublon
