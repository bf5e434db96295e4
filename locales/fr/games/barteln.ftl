title = Maison par maison
reminder =
    Un 6 se rejoue. La meilleure somme vaut une
    maison, deux après égalité. { $target } maisons gagnent.
goal = Soyez la première équipe à remporter { $target } maisons.
setup =
    Formez deux équipes, si possible égales. Si l'une compte un joueur de moins, son premier joueur lance aussi à la
    place de l'absent.
turn =
    Une équipe commence : chacun de ses joueurs lance le dé une fois et relance après chaque 6. Notez la
    somme de tous ces lancers. L'autre équipe fait ensuite de même. L'équipe qui a la plus haute somme remporte une
    maison et commence la manche suivante.
rule-double =
    Si une équipe obtient exactement la dernière somme notée par l'autre, même à la manche précédente, rejouez aussitôt
    la manche : la même équipe commence, et l'enjeu est de deux maisons. Une nouvelle égalité ne l'augmente plus.
    .title = Égalité
end = La première équipe à posséder { $target } maisons gagne.
row-totals = Somme
say-doubled = Égalité : cette manche compte double.
example-1 =
    Anna et Beat remportent une maison par 10 à 7. À la manche suivante, ils totalisent eux aussi 7 : la manche compte
    double. Ils recommencent et perdent par 5 à 9.
example-3 =
    Anna et Beat totalisent 7. Chiara relance après son 6 et arrive à 10 avec Dario : leur équipe remporte une maison.
play-strokes = { $points ->
        [1] Une maison
       *[other] Deux maisons
    } pour { $side }.
row-houses = Maisons
tip = À quatre, même menés 3 à 0, vous gagnez encore { $comeback } parties sur 100.
    .unit = Victoires sur 100 parties à quatre
param-target = Maisons pour gagner
