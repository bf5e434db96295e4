title = Trois, dix ou onze
reminder =
    Annonce 3, 10 ou 11. Réussi ? Pose un jeton
    (tous pour le 3). Le premier sans jeton gagne.
goal = Sois le premier à te défaire de tes jetons.
setup = Chacun reçoit { $coins } jetons.
turn =
    À ton tour, annonce une somme : 3, 10 ou 11. Puis lance les trois dés une fois. Si tu fais la somme annoncée, mets
    un jeton au pot ; si tu as réussi le 3, mets-y tous tes jetons. Dans tous les cas, passe ensuite les dés.
end = Le premier qui n'a plus de jetons gagne aussitôt.
example-1 = Anna annonce 10, réussit et pose un jeton. Beat fait dix lui aussi, mais il avait annoncé 11.
example-3 =
    Anna réussit son 10 et pose un jeton. Après deux lancers manqués, Beat ose le 3, réussit et pose tous ses jetons.
choice-call = { $player } annonce { $value }.
name-call = Annonce
tip = Annonce 10 ou 11 : chacun sort { $times } fois plus souvent que le 3.
    .more = À deux, celui qui annonce toujours 3 ne gagne que { $daring } parties sur 100.
    .unit = Réussites sur 216 lancers
