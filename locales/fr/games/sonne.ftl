title = Le soleil
reminder =
    Lance les deux dés et biffe leur somme.
    Le premier à biffer tous ses rayons gagne.
goal = Sois le premier à biffer tous les nombres de ton soleil.
setup = Chacun reçoit un soleil dont les rayons portent les nombres de 2 à 12.
turn =
    À ton tour, lance les deux dés une fois et biffe leur somme sur ton soleil. Si elle est déjà biffée, le lancer est
    perdu. Dans tous les cas, passe les dés.
end = Celui qui biffe son dernier nombre gagne aussitôt. Si vous jouez plusieurs parties, il marque un point par nombre que les autres n'ont pas biffé.
example-1 = Anna biffe le 8 ; son deuxième huit est perdu. Beat biffe le 5 et le rare 12.
tip = C'est le plus souvent le 2 ou le 12 qui se fait attendre jusqu'au bout.
    .more = Si tu termines ton soleil, l'un des deux est le dernier rayon { $rare } fois sur 100.
    .unit = Attente moyenne, en lancers
