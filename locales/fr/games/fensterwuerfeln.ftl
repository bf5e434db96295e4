title = Jouer des fenêtres
reminder =
    Trois lancers. Un deux vaut 1 point, une paire 4,
    un brelan 9. Le premier à { $target } gagne.
goal = Sois le premier à { $target } points en faisant sortir le deux, la fenêtre de prison.
turn =
    Lance trois fois les trois dés et compte chaque lancer à part. Un deux isolé rapporte 1 point. Une paire de deux
    dans le même lancer en rapporte 4, un brelan 9. Les autres chiffres ne comptent pas. Biffe un cercle par point.
end = Qui atteint ou dépasse { $target } points gagne aussitôt.
example-1 = Anna obtient une fenêtre, puis aucune, puis deux : 5 points en tout. Beat en réussit trois d'un coup, soit 9 points.
play-strokes =
    { $points ->
        [1] Un point
       *[other] { $points } points
    } pour { $side }.
