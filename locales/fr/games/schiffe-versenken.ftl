title = Bataille navale
reminder =
    Annonce une case : à l'eau, touché ou coulé ? Si tu touches, rejoue.
    Le premier à couler toute la flotte adverse gagne.
goal = Sois le premier à couler tous les navires adverses.
setup =
    Dessine en secret ta flotte dans la mer de gauche : des navires de cinq cases (×{ $fives }), de quatre
    (×{ $fours }), de trois (×{ $threes }) et de deux (×{ $twos }).

    Horizontaux ou verticaux, ils peuvent longer le bord, mais pas se toucher, même par un coin. Tirez au sort qui
    commence.
turn =
    Annonce une case, comme C2. L'adversaire dit "à l'eau" ou "touché" et coche la case touchée. Si tout le navire est
    touché, il dit "coulé" et le biffe sous sa mer.

    Dans la mer de droite, note un point (à l'eau) ou une croix (touché). Colorie un navire coulé et biffe-le en
    dessous.

    Si tu touches, tire encore. Sinon, c'est à l'adversaire.
end = Celui qui a tout coulé gagne.
variant-gross =
    .title = Grande flotte
variant-klein = Un navire de cinq cases, un de quatre, deux de trois et un de deux.
    .title = Petite flotte
    .setup = { setup }
example-1 = Anna touche en C2 et manque en D2. Plus tard, C3 et C4 coulent le navire.
legend-ship = Ta mer
legend-sight = Mer adverse
legend-miss = À l'eau
legend-hit = Touché
legend-sunk = Coulé
choice-bow = { $player } commence un navire sur la case { $value }.
choice-heading = { $value ->
    [1] Il est horizontal.
   *[other] Il est vertical.
}
choice-shot = { "" }
play-strike = { "" }
say-shot = { $player } tire en { $column ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
   *[10] J
}{ $row }.
play-reveal = { $value ->
    [hit] Touché !
    [sunk] Coulé !
   *[miss] À l'eau.
}
tip = Cherche en damier : ces { $squares } cases suffisent à toucher chaque navire.
    .more = Vise le centre : le plus long navire couvre E5 de { $middle } façons, A1 de { $corner }.
    .unit = Positions du plus long navire, par case
param-fives = Navires de cinq cases
param-fours = Navires de quatre cases
param-threes = Navires de trois cases
param-twos = Navires de deux cases
