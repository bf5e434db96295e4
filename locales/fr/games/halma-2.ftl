title = Halma à deux
goal = Sois le premier à amener tes pions dans la pointe d'où part ton adversaire.
setup =
    Choisissez deux pointes opposées de l'étoile et placez chacun 15 pions dans la vôtre. La pointe de ton adversaire
    est ton arrivée. Les autres pointes restent vides.
end =
    Tu gagnes si, après ton tour, tous les points de ton arrivée sont occupés. Les pions adverses qui s'y trouvent
    comptent aussi, pourvu qu'un des tiens au moins y soit. Après { $limit } tours chacun, celui qui a le plus de pions
    à l'arrivée gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna et Beat font chacun un pas. Puis Anna saute trois fois, la dernière par-dessus le pion de Beat.
example-2 =
    Anna saute trois fois, par-dessus ses pions et un pion adverse. Beat emprunte le même chemin en sens inverse.
tip = Avant de sauter, vérifie que tu n'ouvres pas la voie à l'adversaire.
