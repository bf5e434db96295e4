title = Le coup de dix
reminder =
    Misez. Sous 10, la banque paie ; à 10, elle relance ;
    sinon, elle encaisse. Le plus riche gagne.
setup = Chacun reçoit { $coins } jetons. Le premier joueur tient la banque.
turn =
    À tour de rôle, les adversaires de la banque misent au moins un jeton. Le total des mises ne peut pas dépasser ce
    qu'elle possède : si cette limite est atteinte, tu ne mises pas. Puis la banque lance les trois dés. Si la somme est
    exactement 10, le lancer ne compte pas et elle recommence.

    En dessous de 10, chacun reprend sa mise et en reçoit autant de la banque. Au-dessus de 10, toutes les mises vont à
    la banque. Après { $throws } lancers valables, ou si elle est ruinée, la banque passe au joueur suivant. Celui qui n'a plus de jetons est éliminé.
example-1 = Anna tient la banque et fait dix, ce qui ne compte pas. Elle reste ensuite en dessous, et paie 5 à Beat et 3 à Chiara.
tip = Mise peu : sur 7 lancers qui comptent, la banque en gagne 4.
    .more = Dix a l'air d'être le milieu, mais il y a plus de lancers au-dessus qu'en dessous.
    .unit = Lancers gagnés, sur 7 qui comptent
