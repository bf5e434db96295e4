title = Tippy
reminder =
    Un pas, jamais de saut. Ferme la dernière
    issue d'un pion adverse, et il est pris.
goal = Enferme des pions adverses en perdant le moins possible des tiens.
setup = Place tes 15 pions dans une pointe de l'étoile. Laissez une pointe vide entre vous.
turn = Déplace un pion le long d'une ligne vers un point voisin libre. On ne saute pas.
rule-capture =
    Si ton coup occupe le dernier point libre voisin d'un pion adverse, tu le prends. Peu importe qui tient ses autres
    points voisins. Si tu en enfermes plusieurs à la fois, choisis-en un.
    .title = Prise
end =
    Tu perds si tu n'as plus de pion ou si tu ne peux pas jouer. Après { $patience } tours chacun sans prise, ceux qui
    ont le moins de pions perdent. Les autres gagnent. Si tous en ont autant, la partie est nulle.
example-1 = Anna occupe le dernier point libre autour du pion de tête de Beat, et le prend.
