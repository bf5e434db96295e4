title = La souricière
reminder =
    Fais un pas ; un pion sans issue est pris.
    Celui qui a le moins de pions perd.
goal = Enferme des pions adverses en perdant le moins possible des tiens.
setup = Place tes 15 pions dans une pointe de l'étoile. Laissez une pointe vide entre deux joueurs.
turn = Déplace un pion le long d'une ligne vers un point voisin libre. On ne saute pas.
rule-capture =
    Si ton pion vient occuper le dernier point libre autour d'un pion adverse, tu prends celui-ci. Peu importe à qui
    sont les autres pions qui l'entourent. Si tu en enfermes plusieurs à la fois, choisis-en un. Ton propre coup ne te
    coûte jamais de pion.
    .title = Prise
end =
    Tu perds si tu n'as plus de pion ou si tu ne peux pas jouer. Après { $patience } tours chacun sans prise, ceux qui
    ont le moins de pions perdent. Les autres gagnent. Si tous en ont autant, la partie est nulle.{ $patience ->
        [50] { "" }
       *[other] { " " }Tant que rien n'est pris, jouez toutefois au moins 50 tours chacun.
    }
example-1 = Anna occupe le dernier point libre autour du pion de tête de Beat, et le prend.
tip = Ne serre pas trop tes pions : ils se bloquent les uns les autres.
