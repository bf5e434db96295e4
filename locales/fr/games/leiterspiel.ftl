title = Drôle de jeu de l'échelle
reminder =
    Lance et avance. Les échelles montent
    et descendent. Arrive pile sur 100 pour gagner.
goal = Sois le premier à atteindre la case 100.
setup = Chacun pose son pion sur le départ, avant la case 1.
turn = Lance le dé une fois et avance de sa valeur. Une case accueille autant de pions qu'on veut ; on ne prend pas.
rule-ladder =
    Si tu t'arrêtes à un bout d'une échelle, va aussitôt à l'autre : d'en bas tu montes, d'en haut tu descends. Tu y
    restes.
    .title = Échelles
rule-pause = Si tu t'arrêtes sur la case 3, marquée de deux barres, passe deux tours.
    .title = Pause
end = Tu gagnes en arrivant pile sur la case 100. Si le dé est trop fort, tu recules du surplus à partir de là.
example-1 = Anna fait 3 et monte de 36 à 55. Beat arrive sur 68 et redescend à 47.
say-moves = { $player } va sur la case { $to }.
say-climbs = { $player } prend l'échelle jusqu'à la case { $to }.
say-waits = { $player } passe son tour.
