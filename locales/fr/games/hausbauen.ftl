title = La maison à bâtir
reminder =
    Choisis un chiffre de 1 à 6.
    Quand il sort, trace un trait.
    Le premier à finir sa maison gagne.
goal = Sois le premier à finir le dessin de ta maison.
setup = Choisis un chiffre porte-bonheur de 1 à 6 et note-le sur ta fiche. Plusieurs joueurs peuvent prendre le même.
turn =
    Lance le dé une fois. Si ton chiffre sort, trace un trait de ta maison. Elle en compte 13 : 6 pour les murs et le
    toit, 3 pour la porte et 4 pour la fenêtre.
end =
    Celui qui trace son dernier trait gagne aussitôt. Pour chaque trait qui manque aux autres, il marque { $price ->
        [one] { $price } point
       *[other] { $price } points
    }. Vous pouvez ainsi additionner plusieurs parties.
example-1 = Anna choisit le 3, Beat le 5. Anna réussit deux fois : elle a déjà le sol et un mur. Beat réussit une fois.
example-3 = Anna choisit le 3. Elle trace un trait pour chaque 3, mais aucun pour le 6. Au dernier trait, sa maison est finie et elle gagne.
play-strike = { $side } trace un trait.
tip = N'abandonne pas : même trois traits de retard se rattrapent.
    .more = À deux, mené 7 à 4 mais le dé en main, tu gagnes { $comeback } fois sur 100.
    .unit = Victoires sur 100, selon les traits tracés
param-price = Points par trait manquant
