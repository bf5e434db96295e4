title = Six pour sortir
reminder =
    Un 6 sort un pion et se rejoue. Un pion pris repart
    à zéro. Le premier à tout rentrer gagne.
setup =
    Pose tes quatre pions dans ta réserve. Ta case de départ est marquée d'une flèche. À deux, placez-vous face à face.
turn =
    Lance le dé et avance un de tes pions d'autant de cases. Après chaque 6, relance. Ton pion ne peut pas s'arrêter sur
    un autre des tiens. Si un de tes pions peut jouer le lancer, tu dois le jouer. Si tu n'as aucun pion sur la piste,
    tu as trois essais pour obtenir un lancer jouable.
rule-enter =
    Il faut un 6 pour sortir un pion de ta réserve et le poser sur ta flèche. Tant qu'il reste des pions dans ta
    réserve, tu dois, chaque fois que c'est possible, en sortir un ou avancer celui qui occupe ta flèche.
    .title = Sortie
rule-capture = Si ton pion s'arrête sur un pion adverse, celui-ci retourne dans sa réserve.
    .title = Prise
end =
    Il faut un lancer exact pour atteindre une de tes cases d'arrivée, et tu ne peux y dépasser aucun pion.
    Le premier qui occupe ses quatre cases d'arrivée gagne.
example-1 = Au deuxième essai, Anna fait 6. Elle sort un pion, dégage la flèche avec un 3 et fait une prise.
example-2 = Avec un 4, Anna rentre un pion. Il ne pourrait pas aller plus loin : l'autre lui barre la route.
tip = Même en trois essais, le 6 ne sort que { $enters } fois sur 100.
    .more = Dans { $stuck } parties sur 100, tu attends encore dans ta réserve après trois tours.
