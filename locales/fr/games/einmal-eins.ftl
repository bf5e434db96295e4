title = Les multiplications
reminder =
    Lance deux dés et multiplie leurs valeurs.
    Le plus haut total gagne.
goal = Marque le plus de points grâce aux tables de multiplication.
turn = Lance les deux dés une fois. Multiplie leurs deux valeurs, note le résultat et passe les dés.
end =
    Après { $rounds } manches, chacun additionne ses résultats. Le plus haut total gagne. En cas d'égalité, la victoire
    est partagée.
example-1 = Anna commence par 15 points. À la deuxième manche, Beat en marque 24 et la dépasse.
tip = Trois lancers sur quatre donnent un nombre pair.
    .more = Les résultats les plus fréquents sont 6 et 12.
    .unit = Résultats sur 100 lancers
