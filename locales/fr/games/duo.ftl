title = Duo
reminder =
    Additionne deux dés, soustrais les deux gris.
    Le plus haut total gagne.
goal = Marque le plus de points : les dés ordinaires t'en donnent, les dés gris t'en retirent.
setup = Deux des quatre dés doivent se distinguer des autres : ce sont les gris. Au besoin, noircissez-les au crayon.
turn =
    Lance les quatre dés une fois. Additionne les deux dés ordinaires, puis soustrais les deux dés gris. Note le
    résultat, même s'il est négatif.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Il reste 6 points à Anna. Les dés gris de Beat valent plus que les autres : il passe sous zéro.
tip = Console-toi : près d'un joueur sur deux finit la partie sous zéro.
    .more = Le lancer rêvé, à 10 points, ne sort qu'une fois sur { $one_in }.
