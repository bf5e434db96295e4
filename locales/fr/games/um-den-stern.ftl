title = Autour de l'étoile
reminder =
    Compte les planètes autour de l'étoile : le trois
    vaut 2, le cinq vaut 4. Le plus haut total gagne.
goal = Trouve sur les dés le plus de planètes autour d'une étoile.
turn =
    À ton tour, lance les trois dés une fois. Sur chaque face, le rond du centre est une étoile, et ceux qui l'entourent
    sont ses planètes. Chaque planète vaut un point : un trois rapporte donc 2 points, et un cinq 4 points. L'as n'a pas
    de planète ; le deux, le quatre et le six n'ont pas d'étoile : ils ne rapportent rien.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Pour Anna, seul le trois compte d'abord, puis seul le cinq. Au dernier lancer, tous les dés comptent, et elle arrive à 16.
