title = Halma en solitaire
reminder =
    Un pas ou une série de sauts coûte un trait.
    Remplis la pointe opposée avec le moins de traits.
goal = Amène tous les pions dans la pointe opposée de l'étoile en aussi peu de tours que possible.
setup = Place 15 pions dans une pointe.
turn =
    Déplace un pion le long des lignes, dans n'importe quel sens. Soit il fait un pas vers un point voisin libre, soit
    il saute. Trace un trait à chaque tour.
rule-jump =
    Ton pion saute par-dessus un pion voisin et se pose sur le point libre juste derrière, en ligne droite. De là, tu
    peux sauter encore, même en changeant de direction. Une série de sauts ne compte que pour un tour. Les pions sautés
    restent en place.
    .title = Saut
end =
    Quand tous tes pions sont arrivés, compte tes traits. Feras-tu mieux la prochaine fois ? Si tu n'as pas fini après
    { $limit } tours, abandonne la partie.
example-1 = Le premier pas d'Anna prépare une série de sauts. Dès le deuxième tour, elle saute deux fois.
tip = Forme une file de pions espacés : le dernier la franchit d'un seul coup.
