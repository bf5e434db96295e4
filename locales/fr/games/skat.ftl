title = Skat
reminder =
    Valeur = base × facteur. Le preneur la marque
    s’il gagne, et en perd le double s’il chute.
goal =
    Comme preneur, réunis au moins 61 des 120 points de cartes ; au Null, ne fais aucun pli. L’as vaut 11, le dix 10,
    le roi 4, la dame 3, le valet 2.
rule-value =
    Les plus forts atouts sont les valets : trèfle, pique, cœur, carreau. Sauf au Grand, suivent l’as, le dix, le roi,
    la dame, le neuf, le huit et le sept d’atout. Depuis le valet de trèfle, compte ceux que tu as (avec) ou qui te
    manquent (sans) à la suite, skat compris. Ces matadors, plus 1, donnent le facteur.

    Ajoute 1 pour Hand (le skat n’est pas ramassé), pour Schneider (les perdants ont au plus 30 points de cartes) et
    pour Schwarz (ils n’ont aucun pli). En Hand seulement, tu peux annoncer Schneider, Schwarz ou Ouvert (Schwarz à
    cartes découvertes). Chaque annonce ajoute 1 et inclut les précédentes ; si tu la manques, tu chutes. Trèfle Hand
    avec 2 vaut donc 12 × 4 = 48.
    .title = Valeur du jeu
rule-list =
    Chaque donne a sa ligne ; si tous passent, biffez-la. Le pion indique le donneur ; à quatre, celui-ci ne joue pas.
    Notez la base, les matadors, le facteur et la valeur simple ; au Null, seulement la valeur fixe. Inscrivez le
    nouveau total du preneur dans sa colonne et cochez + (gagné) ou − (perdu).

    Un jeu perdu coûte le double de sa valeur. Le preneur chute aussi si son enchère dépasse la valeur de son jeu ; on
    compte alors le plus petit multiple de la base qui atteint l’enchère.
    .title = La feuille
rule-reckoning =
    Reporte ton dernier total. Inscris dessous 50 points par jeu que tu as gagné, moins 50 par jeu perdu. Chaque jeu
    perdu par un autre preneur te rapporte 40 points à trois, 30 à quatre. Le plus haut total gagne. En cas d’égalité,
    l’emporte celui qui a gagné le plus de jeux, puis celui qui en a perdu le moins.
    .title = Décompte final
column-base = Base
column-with = avec
column-without = sans
column-factor = Facteur
column-value = Valeur
column-score = Total
column-won = gagné
column-lost = perdu
legend-dealer = Donneur
row-score = Dernier total
row-own = Jeux gagnés − perdus
row-others = Jeux perdus par les autres
reference-base = Base
reference-factor = Facteur
reference-null = Valeurs fixes
label-diamonds = Carreau
label-hearts = Cœur
label-spades = Pique
label-clubs = Trèfle
label-grand = Grand
label-matadors = Matadors
label-game = Jeu
label-hand = Hand
label-schneider = Schneider
label-schwarz = Schwarz
label-announced = Annonce
label-null = Null
label-null-hand = Null Hand
label-null-ouvert = Null Ouvert
label-null-ouvert-hand = Null Ouvert Hand
param-games = Donnes sur la liste
