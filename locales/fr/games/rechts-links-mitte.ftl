title = 1 vers la droite, 2 vers la gauche, 6 au milieu
reminder =
    Donne un jeton : 1 à droite, 2 à gauche,
    6 au milieu. Qui a le dernier jeton perd.
goal = Débarrasse-toi de tes jetons et ne reste pas avec le dernier.
setup = Chacun reçoit { $coins } jetons.
turn =
    Lance le dé une fois. Sur un 1, donne un jeton à ton voisin de droite ; sur un 2, à celui de gauche. Sur un 6,
    mets-en un au milieu, où il reste. Sur 3, 4 et 5, rien ne se passe.

    Sans jeton, tu passes ton tour jusqu'à ce qu'un voisin t'en redonne un.
end = Dès que tous les jetons sauf un sont au milieu, celui qui détient ce dernier jeton perd. Tous les autres gagnent.
example-1 = Le 1 d'Anna va à droite, chez Chiara, et le 6 de Beat au milieu. Le 4 est sans effet. Le 2 d'Anna va à gauche, chez Beat.
play-pay-pot = { $from } met un jeton au milieu.
play-pay = { $from } donne un jeton à { $to }.
