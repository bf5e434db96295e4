title = Dames à la polonaise
reminder =
    Le pion avance, mais prend aussi en arrière.
    Celui qui ne peut plus jouer perd.
rule-capture =
    Un pion saute en diagonale, en avant ou en arrière, par-dessus une pièce adverse voisine, pion ou dame, et se pose
    sur la case libre derrière elle. Il continue tant qu'il le peut, sans sauter deux fois la même pièce. Ne retire les
    pièces prises qu'à la fin de ton tour.
    .title = Prise
example-1 = Le pion d'Anna prend une fois en avant et deux fois en arrière.
tip = Un pion adverse menace d'aller à dame ? Place un des tiens juste derrière.
    .more = Il doit prendre en arrière et s'éloigne de la dernière rangée.
