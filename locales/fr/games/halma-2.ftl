title = Halma à deux
goal = Sois le premier à amener tes pions dans la pointe d'où part ton adversaire.
setup =
    Choisissez deux pointes opposées de l'étoile et placez chacun 15 pions dans la vôtre. La pointe de ton adversaire
    est ton arrivée. Les autres pointes restent vides.
example-1 = Anna et Beat font chacun un pas. Puis Anna saute trois fois, la dernière par-dessus le pion de Beat.
