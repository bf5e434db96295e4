title = 2er-Halma
goal = Bringe deine Figuren als Erster dorthin, wo der Gegner beginnt.
setup =
    Stellt je 15 Figuren in zwei gegenüberliegende Spitzen des Sterns. Die übrigen Spitzen bleiben leer.
example-1 = Anna und Beat gehen je einen Schritt. Dann springt Anna dreimal, zuletzt über Beats Figur.
