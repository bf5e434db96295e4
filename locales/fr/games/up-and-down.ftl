title = Up and down
reminder =
    Pose tes allumettes sur les cartes tirées aux dés,
    puis ramasses-en le plus possible.
goal = Débarrasse-toi de tes allumettes, puis ramasses-en le plus possible.
setup = Étalez huit cartes : 7, 8, 9, 10, valet (11), dame (12), roi (13) et as. Chacun reçoit { $matches } allumettes.
turn =
    Lance trois dés. Tu touches la carte égale à leur somme ; avec au moins deux dés identiques, tu touches l'as. Si les deux conviennent,
    choisis une carte. Si rien ne convient, c'est au suivant.

    Pose une allumette sur la carte touchée. Quand tu les as toutes posées, tu ramasses dès ton prochain tour : prends toutes les allumettes
    de la carte que tu touches.
end = Dès que quelqu'un enlève les dernières allumettes des cartes, qui en a ramassé le plus gagne. Celles qui n'ont jamais été posées ne comptent pas ; en cas d'égalité, la victoire est partagée.
example-1 = Anna pose sa dernière allumette sur le 9. Beat préfère l'as au 9. Anna touche encore le 9 et ramasse 4 allumettes.
label-jack = Valet
label-queen = Dame
label-king = Roi
label-ace = As
choice-card = { $player } touche { $value ->
    [11] le valet
    [12] la dame
    [13] le roi
    [14] l'as
   *[other] le { $value }
}.
play-pay-pot = { $from } y pose une allumette.
play-take-pot = { $to } en ramasse { $amount }.
name-card = Carte
