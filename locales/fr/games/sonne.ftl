title = Le soleil
reminder =
    Lance une fois et biffe la somme.
    Le premier à biffer tous ses rayons gagne.
goal = Sois le premier à biffer tous les nombres de ton soleil.
setup = Chacun reçoit un soleil dont les rayons portent les nombres de 2 à 12.
turn = À ton tour, lance une fois les deux dés et biffe la somme. Si elle est déjà biffée, le lancer est perdu. Dans tous les cas, passe les dés.
end = Qui biffe son dernier nombre gagne aussitôt. Il marque un point par nombre qui reste chez les autres.
example-1 = Anna biffe le 8 ; son deuxième huit est perdu. Beat biffe le 5 et le rare 12.
