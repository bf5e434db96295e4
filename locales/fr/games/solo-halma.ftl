title = Halma solo
reminder =
    Un pas ou une suite de sauts : un trait.
    Remplis la pointe opposée en peu de tours.
goal = Amène tous les pions dans la pointe opposée de l'étoile en aussi peu de tours que possible.
setup = Place 15 pions dans une pointe.
turn =
    Déplace un pion le long des lignes, dans n'importe quel sens. Soit il fait un pas vers un point voisin libre, soit
    il saute. Trace un trait à chaque tour.
rule-jump =
    Le pion franchit un pion voisin et se pose sur le point libre juste derrière, en ligne droite. De là, tu peux sauter encore, même
    en changeant de direction. Toute la suite compte pour un tour, et aucun pion ne quitte le plateau.
    .title = Saut
end =
    Quand le but est plein, compte tes traits. Feras-tu mieux la prochaine fois ? Après { $limit } tours, abandonne
    l'essai.
example-1 = Le premier pas d'Anna construit une échelle. Dès le deuxième tour, elle saute deux fois.
