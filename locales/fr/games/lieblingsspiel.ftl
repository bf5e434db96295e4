title = Ludo
reminder =
    Un 6 peut sortir un pion et se rejoue. Deux pions
    font barrage. Le premier à tout rentrer gagne.
goal = Sois le premier à mener tes quatre pions tout autour de la piste, jusqu'à tes cases d'arrivée.
setup =
    Pose un pion sur ta case de départ, marquée d'une flèche, et les trois autres dans ta réserve. À deux, placez-vous
    face à face.
turn =
    Lance le dé et avance un de tes pions d'autant de cases. Avec un 6, tu peux choisir de sortir un pion de ta réserve
    et de le poser sur ta flèche. Après chaque 6, relance. Si un de tes pions peut jouer le lancer, tu dois le jouer.
rule-capture =
    Si ton pion s'arrête sur un pion adverse, celui-ci retourne dans sa réserve. Sur une case marquée d'un bouclier, les
    deux pions restent en place.
    .title = Prise
rule-blockade =
    Deux de tes pions sur la même case forment un barrage : aucun pion ne peut s'y arrêter ni le franchir, pas même les
    tiens.
    .title = Barrage
end =
    Chaque case d'arrivée reçoit un seul pion, qui doit l'atteindre par un lancer exact. Il peut pour cela dépasser tes
    pions déjà rentrés. Le premier qui occupe ses quatre cases d'arrivée gagne.
example-1 = Avec un 3, Anna forme un barrage. Derrière, le pion de Beat ne peut plus passer.
example-2 = Anna sort un pion avec un 6, puis fait une prise avec le 3.
example-7 = Anna forme un barrage. Le pion de Beat resté derrière ne passe pas, mais celui de devant fait une prise.
choice-from = { "" }
say-enters = { $player } sort un pion.
say-moves = { $player } avance de { $n }.
say-captures = { $player } prend un pion à { $victim }.
tip = Garde au moins sept cases d'avance sur un poursuivant.
    .more = Il ne te prend alors que { $far } fois sur 100, au lieu de { $near }.
    .unit = Prises sur 100 tours, selon l'écart
