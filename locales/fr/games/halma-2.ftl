title = Halma à deux
goal = Amène le premier tes pions là où l'adversaire commence.
setup = Placez chacun 15 pions dans deux pointes opposées de l'étoile. Les autres pointes restent vides.
example-1 = Anna et Beat font chacun un pas. Puis Anna saute trois fois, la dernière par-dessus le pion de Beat.
