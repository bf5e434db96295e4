title = Passe l'allumette
reminder =
    Une allumette par dé : 6 au milieu, 2 à gauche,
    1 à droite. Celui qui a la dernière perd.
goal = Débarrasse-toi de tes allumettes et ne reste pas avec la dernière.
setup = Chacun reçoit { $coins } allumettes.
turn =
    Lance les trois dés. Donne des allumettes dans cet ordre, tant qu'il t'en reste :
    - Pour chaque [6], une au milieu, où elle reste.
    - Pour chaque [2], une à ton voisin de gauche.
    - Pour chaque [1], une à ton voisin de droite.

    Les autres chiffres sont sans effet. Si tu n'as plus d'allumettes, tu passes ton tour jusqu'à ce qu'un voisin t'en
    redonne une.
end = Dès que toutes les allumettes sauf une sont au milieu, celui qui détient cette dernière allumette perd, même en plein tour. Tous les autres gagnent.
example-1 = Anna met une allumette au milieu et en donne une à Chiara, à sa droite. Beat en passe deux à gauche, à Chiara aussi. Celle-ci en met deux au milieu.
example-4 = Anna met une allumette au milieu et en donne une à Chiara, à sa droite. Beat en passe deux à gauche, à Chiara aussi.
play-pay-pot = { $from } met une allumette au milieu.
play-pay = { $from } donne une allumette à { $to }.
