title = Passe le jeton
reminder =
    Donne un jeton : 1 à droite, 2 à gauche,
    6 au milieu. Celui qui a le dernier jeton perd.
goal = Débarrasse-toi de tes jetons et ne reste pas avec le dernier.
setup = Chacun reçoit { $coins } jetons.
turn =
    Lance le dé une fois :
    - [1] Donne un jeton à ton voisin de droite.
    - [2] Donnes-en un à celui de gauche.
    - [6] Mets-en un au milieu, où il reste.
    - [3][4][5] Rien ne se passe.

    Si tu n'as plus de jetons, tu passes ton tour jusqu'à ce qu'un voisin t'en redonne un.
end = Dès que tous les jetons sauf un sont au milieu, celui qui détient ce dernier jeton perd. Tous les autres gagnent.
example-1 = Le 1 d'Anna va à droite, chez Chiara, et le 6 de Beat au milieu. Le 4 est sans effet. Le 2 d'Anna va à gauche, chez Beat.
play-pay-pot = { $from } met un jeton au milieu.
play-pay = { $from } donne un jeton à { $to }.
tip = Ne te réjouis pas trop vite : même sans jetons, tu peux encore perdre.
    .more = Si tes trois adversaires ont encore trois jetons chacun, cela t'arrive { $empty } fois sur 100.
