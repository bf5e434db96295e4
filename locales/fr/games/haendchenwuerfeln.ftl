title = Les petites mains
reminder =
    Un lancer par manche : un cinq vaut 5 points,
    un double cinq 25. Le plus haut total gagne.
goal = Fais autant de cinq que possible : chacun est une petite main à cinq doigts.
turn =
    À ton tour, lance les deux dés une fois. Un [5] rapporte 5 points, le double [5][5] en rapporte 25. Les autres
    valeurs ne rapportent rien.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna fait deux fois une main. Beat la dépasse d'un seul double, qui vaut 25.
tip = À deux, commencer par un double cinq fait gagner { $ahead } parties sur 100.
    .more = Mais il ne sort qu'une fois sur { $one_in }.
