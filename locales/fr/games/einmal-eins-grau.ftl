title = Le dé gris
reminder =
    Additionne deux dés, multiplie par le gris.
    Le plus haut total gagne.
goal = Marque le plus de points grâce au dé gris, qui multiplie les deux autres.
setup = L'un des trois dés doit se distinguer des autres : c'est le dé gris. Au besoin, noircissez-le au crayon.
turn =
    Lance les trois dés une fois. Additionne les deux dés ordinaires et multiplie cette somme par la valeur du dé gris.
    Note le résultat.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 =
    Le 4 gris d'Anna change sa somme de sept en 28 points. Beat a une somme plus haute, mais un 1 gris : 11 points
    seulement.
tip = Un 6 gris vaut autant que deux 6 ordinaires réunis.
    .more = Dans les deux cas, le lancer rapporte { $grey_six } points en moyenne.
