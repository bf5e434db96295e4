title = L'encerclement
reminder =
    Un pas en diagonale ; un pion encerclé est pris.
    Garde le plus de pions pour gagner ; bloqué, tu perds.
goal = Encercle des pions adverses isolés et garde plus de pions que l'adversaire.
setup = Place tes 12 pions sur les cases foncées de tes trois premières rangées. Les pions clairs commencent.
turn = Déplace un pion en diagonale sur une case voisine libre, en avant ou en arrière. On ne saute pas.
rule-capture =
    Tu prends un pion adverse quand ton déplacement achève de l'encercler : tes pions occupent alors toutes les cases
    foncées qui le touchent. Il en faut quatre au milieu du damier, deux au bord, un seul dans un coin. Si tu encercles
    plusieurs pions à la fois, n'en prends qu'un, à ton choix. Ton propre coup ne te coûte jamais de pion.
    .title = Prise
end =
    Tu perds si tu n'as plus de pion ou si tu ne peux pas jouer. Après { $patience } tours chacun sans prise, celui qui
    a le plus de pions gagne. En cas d'égalité, la partie est nulle.{ $patience ->
        [50] { "" }
       *[other] { " " }Tant que rien n'est pris, jouez toutefois au moins 50 tours chacun.
    }
example-1 = Anna occupe la quatrième case voisine et prend le pion de Beat.
tip = Avance tes pions par paires : deux pions qui se touchent sont imprenables.
param-patience = Tours sans prise avant la fin
