title = Qui sème récolte
reminder =
    Pose tes allumettes sur les cartes tirées aux dés,
    puis ramasse. Celui qui en ramasse le plus gagne.
goal = Débarrasse-toi de tes allumettes, puis ramasses-en le plus possible.
setup = Étalez huit cartes : 7, 8, 9, 10, valet (11), dame (12), roi (13) et as. Chacun reçoit { $matches } allumettes.
turn =
    Lance les trois dés. Leur somme désigne la carte de même valeur ; un double ou un triple désigne l'as. Si ton lancer
    désigne deux cartes, choisis-en une. S'il n'en désigne aucune, passe les dés.

    Pose une de tes allumettes sur la carte désignée. Une fois que tu les as toutes posées, tu récoltes à chacun de tes
    tours suivants : ramasse toutes les allumettes de la carte désignée.
end =
    La partie s'arrête dès qu'un joueur ramasse les dernières allumettes posées sur les cartes. Celui qui en a ramassé
    le plus gagne ; celles qui n'ont jamais été posées ne comptent pas. En cas d'égalité, la victoire est partagée.
example-1 =
    Anna pose sa dernière allumette sur le 9. Beat préfère l'as au 9. Anna fait encore le 9 et ramasse 4 allumettes.
label-jack = Valet
label-queen = Dame
label-king = Roi
label-ace = As
choice-card =
    { $player } choisit { $value ->
        [11] le valet
        [12] la dame
        [13] le roi
        [14] l'as
       *[other] le { $value }
    }.
play-pay-pot = { $from } y pose une allumette.
play-take-pot = { $to } en ramasse { $amount }.
name-card = Carte
tip = L'as sort au moins trois fois plus souvent que toute autre carte.
    .more = Les allumettes qu'on y pose sont donc une proie facile.
    .unit = Lancers qui désignent la carte, sur 100
