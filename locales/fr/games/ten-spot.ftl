title = Moins de dix
reminder =
    Misez, puis l'un lance. Sous 10, la banque paie ;
    sinon, elle encaisse. Le plus riche gagne.
goal = Parie contre la banque que la somme des dés sera basse, et termine avec le plus de jetons.
setup = Chacun reçoit { $coins } jetons. Le premier joueur tient la banque.
turn =
    Avant chaque lancer, les adversaires de la banque misent tour à tour au moins un jeton. Le total des mises ne peut pas dépasser ce
    qu'elle possède : si cette limite est atteinte, tu ne mises pas. Un joueur lance ensuite les trois dés pour tous. Le
    voisin de gauche de la banque lance le premier, puis les dés font le tour de la table, banque comprise.

    Si la somme est inférieure à 10, chacun reprend sa mise et en reçoit autant de la banque. À partir de 10, toutes les
    mises vont à la banque. Après { $throws } lancers, ou si elle est ruinée, la banque passe au joueur suivant. Celui qui n'a plus de jetons est éliminé.
end =
    Quand chacun a tenu la banque, ou dès qu'il ne reste qu'un joueur, celui qui a le plus de jetons gagne. En cas
    d'égalité, la victoire est partagée.
example-1 = Anna tient la banque. Le premier lancer reste sous dix : elle paie 10 à Beat et 3 à Chiara. Le second fait dix tout juste, et elle encaisse.
example-2 = Anna tient la banque. À huit, elle paie Beat ; à dix tout juste, elle encaisse.
tip = Ne mise qu'un jeton, car la banque gagne 5 fois sur 8.
    .more = C'est en tenant la banque que tu peux t'enrichir.
    .unit = Lancers gagnés sur 8
param-throws = Lancers par banquier
