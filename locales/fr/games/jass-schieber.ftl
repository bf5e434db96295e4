title = Chibre
reminder =
    Un trait vaut 100 en haut, 50 en biais, 20 en bas ; note le reste.
    Une manche vaut 157 points, un match 257. Objectif : { $target }.
goal = Soyez la première équipe à { $target } points. Posez l'ardoise de façon que chaque équipe ait un Z devant elle.
rule-cards =
    As 11, dix 10, roi 4, dame 3, valet 2. À l'atout, le valet vaut 20 et le neuf 14. Sans atout, chaque huit vaut 8 ;
    par le bas, le six vaut 11 et l'as rien.
    .title = Cartes
rule-points =
    Les plis d'une manche valent 157 points, avec les 5 de der. L'équipe qui fait tous les plis marque un match : 257.
    { $multipliers ->
        [true] À l'atout cœur ou carreau (roses, glands), tout compte simple ; à pique ou trèfle (écus, grelots), double ; par le haut (obenabe) ou par le bas (undenufe), triple. Cela vaut aussi pour les annonces et le stöck.
       *[false] Chaque atout compte simple.
    }
    .title = Points
rule-weis =
    Une suite d'une même couleur vaut 20 pour trois cartes, 50 pour quatre, 100 pour cinq, et 50 de plus par carte
    suivante. Un carré vaut 100, celui des neuf 150, celui des valets 200. Seule l'équipe qui a la plus forte annonce
    marque, mais elle les marque toutes. À valeur égale priment le nombre de cartes, la hauteur, l'atout, puis le
    premier annoncé. Le stöck, roi et dame d'atout, vaut 20, même sans la plus forte annonce.
    .title = Annonces
rule-slate =
    Un trait vaut 100 sur la ligne supérieure du Z, 50 sur la diagonale et 20 sur la ligne inférieure. En haut et en
    bas, le cinquième trait barre les quatre autres ; deux traits de cinquante forment une croix. Écris le reste en
    chiffres dans la case ; la fois suivante, ajoute-le et biffe-le. Ainsi, 93 points font un trait de cinquante, deux
    de vingt et 3.
    .title = Marquer
end =
    L'équipe qui atteint { $target } points l'annonce et gagne. Si les deux y arrivent au premier pli, on compte d'abord
    le stöck, puis les annonces, puis le pli.
legend-run = Suite
legend-four = Carré
legend-jack = Valet
legend-stoeck = Stöck
legend-no-trumps = Obenabe, Undenufe
param-multipliers = Compter double et triple
