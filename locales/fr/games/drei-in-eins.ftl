title = Trois en Un
reminder =
    Annonce 3, 10 ou 11, puis lance une fois.
    Réussi : pose un jeton ; avec le 3, tous.
goal = Sois le premier à te défaire de tes jetons.
setup = Chacun reçoit { $coins } jetons.
turn =
    À ton tour, annonce une somme : 3, 10 ou 11. Lance ensuite une fois les trois dés. Si tu fais la somme annoncée, mets un jeton
    au pot ; si c'était le 3, mets-les tous. Réussi ou non, c'est ensuite au suivant.
end = Qui n'a plus de jeton gagne aussitôt.
example-1 = Anna annonce 10, réussit et pose un jeton. Beat fait dix lui aussi, mais il avait annoncé 11.
choice-call = { $player } annonce { $value }.
name-call = Annonce
