title = Autour de l'étoile
reminder =
    Compte les planètes autour de l'étoile : le trois
    vaut 2, le cinq vaut 4. Le plus haut total gagne.
goal = Trouve sur les dés le plus de planètes autour d'une étoile.
turn =
    À ton tour, lance les trois dés une fois. Sur chaque face, le rond du centre est une étoile, et ceux qui l'entourent
    sont ses planètes. Chaque planète vaut un point :
    - [3] rapporte 2 points.
    - [5] rapporte 4 points.
    - [1] [2] [4] [6] ne rapportent rien.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Pour Anna, seul le trois compte d'abord, puis seul le cinq. Au dernier lancer, tous les dés comptent, et elle arrive à 16.
example-2 = Pour Anna, seul le trois compte. Beat a un trois et un cinq : 6 points.
tip = Surprise : un lancer rapporte plus souvent 4 points que 2.
    .more = Il y a en effet deux façons d'en marquer 4 : un cinq, ou un double trois.
    .unit = Lancers valant ces points, sur 100
