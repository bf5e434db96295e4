title = Autour de l'étoile
reminder =
    Seuls comptent les points autour d'un centre :
    le trois vaut 2 points, le cinq 4.
goal = Récolte le plus de points qui tournent autour d'une étoile.
turn =
    À ton tour, lance une fois les trois dés. Un point au centre d'une face est une étoile, et seuls comptent ceux qui l'entourent :
    chaque trois vaut 2 points, chaque cinq 4. L'as est seul, et le deux, le quatre et le six n'ont pas d'étoile ; ils ne rapportent rien.
end = Après { $rounds } manches, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Pour Anna, seul le trois compte d'abord, puis seul le cinq. Au dernier lancer, tous les dés comptent, et elle arrive à 16.
