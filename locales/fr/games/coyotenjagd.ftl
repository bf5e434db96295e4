title = La chasse au coyote
reminder =
    Deux lancers d'avance, puis la meute te poursuit.
    Tu gagnes si tu parcours { $miles } milles sans être pris.
goal = Chasse au Far West : dans la peau du coyote, échappe à la meute et prends ta part du butin.
setup =
    Chacun reçoit { $miles } jetons et sera une fois le coyote ; son voisin de gauche lance alors pour la meute. Tous
    deux posent un pion sur le 0.
turn =
    Le pion avance d'autant de milles que le dé l'indique. Quand tu es le coyote, tu as deux lancers d'avance. Ensuite,
    la meute et toi lancez une fois à tour de rôle, la meute d'abord.

    Si tu parcours { $miles } milles, tu t'es échappé. Si, avant cela, la meute te rejoint ou te dépasse, tu es pris et
    tu mets au pot un jeton par mille qui te manque.
end =
    Quand chacun a été coyote, ceux qui se sont échappés gagnent et se partagent le pot, en y laissant les jetons en
    trop. Si personne ne s'est échappé, personne ne gagne et chacun reprend ses jetons.
say-escaped = { $player } parcourt { $n } milles et s'échappe.
say-caught = La meute rattrape { $player } au mille { $n }.
example-1 = Anna s'enfuit avec 4 et 3, la meute suit avec 5. Anna n'avance que de 2 et se fait prendre au mille 9. Elle paie 26 jetons.
tip = Il faut { $enough } milles d'avance au coyote pour s'échapper le plus souvent.
    .more = Rien n'est acquis : même après deux six, il est pris { $caught } fois sur 100.
    .unit = Fuites réussies sur 100, selon l'avance

# For a game that is `like` this one, and has a table in place of the track.
row-fled = Coyote
row-chased = Meute
row-paid = Payé
param-miles = Milles à parcourir
