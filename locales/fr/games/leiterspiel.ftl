title = Les échelles
reminder =
    Lance et avance ; une échelle monte ou descend.
    Le premier qui arrive pile sur 100 gagne.
goal = Sois le premier à atteindre la case 100.
setup = Chacun pose son pion sur le départ, avant la case 1.
turn = Lance le dé une fois et avance ton pion d'autant de cases. Plusieurs pions peuvent occuper la même case.
rule-ladder =
    Si ton pion s'arrête au pied d'une échelle, il monte au sommet ; s'il s'arrête au sommet, il descend au pied. Ton
    tour est terminé.
    .title = Échelles
rule-pause = Si tu t'arrêtes sur la case 3, marquée de deux barres, passe deux tours.
    .title = Pause
end =
    Le premier qui arrive exactement sur la case 100 gagne. Si ton lancer est trop fort, va jusqu'à cette case, puis
    recule du nombre de cases en trop.
example-1 = Anna fait 3 et monte de 36 à 55. Beat arrive sur 68 et redescend à 47.
say-moves = { $player } va sur la case { $to }.
say-climbs = { $player } prend l'échelle jusqu'à la case { $to }.
say-waits = { $player } passe son tour.
tip = Sur la case 99, tu n'es pas plus près de gagner que sur la case 95.
    .more = De 95 à 99, un seul chiffre convient, et tu l'attends { $throws } lancers en moyenne.
