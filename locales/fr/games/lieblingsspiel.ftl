title = Jeu préféré/Ludo
reminder =
    Avec un 6, sors un pion ou avance, puis relance.
    Deux de tes pions sur une case font barrage.
goal = Fais faire un tour complet à tes quatre pions et mène-les sur tes cases d'arrivée.
setup = Un pion est sur ta flèche, trois attendent dans ta cour. À deux, placez-vous face à face.
turn =
    Lance le dé et avance un pion de la valeur obtenue. Avec un 6, tu peux à la place sortir un pion de ta cour sur la
    flèche ; après chaque 6, relance. Un lancer n'est perdu que si aucun pion ne peut le jouer.
rule-capture =
    Si tu t'arrêtes sur un pion adverse, il retourne dans sa cour. Sur une case à bouclier, les deux restent.
    .title = Prise
rule-blockade =
    Deux pions d'un même camp sur une case la barrent : personne ne peut s'y arrêter ni la franchir, pas même toi.
    .title = Barrage
end =
    Chaque case d'arrivée reçoit un seul pion. Il faut le lancer exact, mais tu peux y dépasser tes pions. Le premier qui occupe
    les quatre gagne.
example-1 = Avec un 3, Anna forme un barrage. Derrière, le pion de Beat ne peut plus passer.
example-2 = Anna sort un pion avec un 6 et prend avec le 3 qui suit.
choice-from = { "" }
say-enters = { $player } sort un pion.
say-moves = { $player } avance de { $n }.
say-captures = { $player } prend un pion à { $victim }.
