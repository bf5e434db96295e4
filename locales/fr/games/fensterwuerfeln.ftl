title = Derrière les barreaux
reminder =
    Trois lancers. Un deux vaut 1 point, un double 4,
    un triple 9. Le premier à { $target } points gagne.
goal = Sois le premier à marquer { $target } points grâce au deux, la "fenêtre de prison".
turn =
    Lance trois fois les trois dés et compte chaque lancer à part. Seul le deux compte :
    - [2] vaut 1 point.
    - [2][2] vaut 4 points.
    - [2][2][2] vaut 9 points.

    Biffe un cercle de ta fiche par point marqué.
end = Celui qui atteint ou dépasse { $target } points gagne aussitôt.
example-1 = Anna obtient une fenêtre, puis aucune, puis deux : 5 points en tout. Beat en réussit trois d'un coup, soit 9 points.
play-strokes =
    { $points ->
        [1] Un point
       *[other] { $points } points
    } pour { $side }.
tip = À quatre, la triple fenêtre sort dans environ une partie sur deux.
    .more = Pourtant, seul un lancer sur { $one_in } la donne.
