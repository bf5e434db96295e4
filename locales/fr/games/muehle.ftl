title = Le jeu du moulin
reminder =
    Pose, puis déplace. Aligne trois pions et prends.
    Réduit à deux pions ou bloqué, tu perds.
goal = Ferme des moulins : trois de tes pions sur une même ligne droite. Chaque moulin coûte un pion à l'adversaire.
setup = Le plateau est vide et vous avez chacun 9 pions en main. Les pions clairs commencent.
turn =
    À tour de rôle, posez un pion sur un point libre. Quand tu as posé tous tes pions, fais plutôt glisser un pion le
    long d'une ligne vers un point voisin libre. S'il ne te reste alors que trois pions, tu peux sauter sur n'importe
    quel point libre.
rule-mill =
    Si ton coup ferme un moulin, prends un pion adverse ; deux moulins à la fois n'en rapportent qu'un. Les pions d'un
    moulin sont protégés tant que l'adversaire en a d'autres sur le plateau. Tu peux ouvrir un moulin et le refermer
    plus tard.
    .title = Moulin
end =
    Tu perds s'il ne te reste que deux pions ou si tu ne peux plus jouer. La partie est nulle quand une position se
    présente pour la troisième fois, ou après 50 tours chacun sans prise.
example-1 = Anna pose un pion, ferme un moulin en haut et prend.
example-2 =
    Anna a un double moulin : son coup en ouvre un et en ferme un autre (A). Elle prend donc un pion à Beat (B).
    Réduit à trois pions, il peut sauter dans la brèche (C).
tip = Pose tes pions de façon à menacer deux moulins à la fois.
    .more = Trois coins d'un carré encore vide suffisent : l'adversaire ne peut bloquer qu'un côté.
