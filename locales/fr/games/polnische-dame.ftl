title = Dame à la polonaise
reminder =
    Le pion avance, mais prend aussi en arrière.
    Qui ne peut plus jouer perd.
rule-capture =
    Un pion saute en diagonale, en avant ou en arrière, par-dessus une pièce adverse voisine, pion ou dame, et se pose sur la case
    libre derrière elle. Il continue tant qu'il le peut, sans sauter deux fois la même pièce. Tu retires les pièces
    prises à la fin seulement.
    .title = Prise
example-1 = Le pion d'Anna prend une fois en avant et deux fois en arrière.
