title = Ten-Spot
reminder =
    Misez, puis un joueur lance pour tous.
    Sous 10, la banque paie ; dès 10, elle encaisse.
goal = Parie contre la banque sur de petits lancers et amasse le plus de jetons.
setup = Chacun reçoit { $coins } jetons. Un joueur tient la banque.
turn =
    Les autres misent tour à tour au moins un jeton, sans dépasser ensemble ce que possède la banque. S'il ne reste rien pour toi, tu passes.
    Puis un joueur lance les trois dés pour tous : d'abord le voisin de gauche de la banque, ensuite chacun à son tour.

    Si la somme est inférieure à 10, chacun reprend sa mise et en reçoit autant de la banque. À partir de 10, toutes les mises vont à la banque.
    Après { $throws } lancers, la banque passe à gauche. Qui n'a plus de jetons est éliminé.
end = Quand tous ont tenu la banque, ou qu'il ne reste qu'un joueur, le plus riche en jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna tient la banque. Le premier lancer reste sous dix : elle paie 10 à Beat et 3 à Chiara. Le second fait dix tout juste, et elle encaisse.
