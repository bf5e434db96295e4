title = Coup de Dix
reminder =
    Misez ; la banque lance. Sous 10, elle paie ;
    au-dessus, elle encaisse ; à 10, elle relance.
setup = Chacun reçoit { $coins } jetons. Un joueur tient la banque.
turn =
    Les autres misent tour à tour au moins un jeton, sans dépasser ensemble ce que possède la banque. S'il ne reste rien pour toi, tu passes.
    Puis la banque lance les trois dés. Une somme de 10 tout juste ne compte pas : elle relance.

    En dessous de 10, chacun reprend sa mise et en reçoit autant de la banque. Au-dessus de 10, toutes les mises vont à la banque.
    Après { $throws } lancers valables, la banque passe à gauche. Qui n'a plus de jetons est éliminé.
example-1 = Anna tient la banque et fait dix, ce qui ne compte pas. Elle reste ensuite en dessous, et paie 5 à Beat et 3 à Chiara.
