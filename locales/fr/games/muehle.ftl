title = Le jeu du moulin
reminder =
    Pose, puis déplace. Aligne trois pions et prends.
    Réduit à deux pions ou bloqué, tu perds.
goal = Ferme des moulins : trois de tes pions sur une même ligne droite.
setup = Prenez chacun 9 pions en main. Les pions clairs commencent.
turn =
    À tour de rôle, posez un pion sur un point libre. Quand tous sont posés, fais-en glisser un le long d'une ligne vers
    un point voisin libre. Réduit à trois pions, tu peux alors sauter sur tout point libre.
rule-mill =
    Si ton coup ferme un moulin, prends un pion adverse ; deux moulins à la fois n'en rapportent qu'un. Les pions d'un
    moulin sont protégés tant que l'adversaire en a d'autres sur le plateau. Tu peux ouvrir un moulin et le refermer
    plus tard.
    .title = Moulin
end =
    Tu perds s'il ne te reste que deux pions ou si tu ne peux plus jouer. La partie est nulle quand une position se
    présente pour la troisième fois, ou après 50 tours chacun sans prise.
example-1 = Anna ferme un moulin en haut et prend un pion à Beat.
example-2 =
    Double moulin : Anna en ouvre un, ferme l'autre (A) et prend un pion (B). Réduit à trois pions, Beat peut sauter
    (C).
tip = Occupe trois coins d'un carré vide : tu menaces deux moulins à la fois.
