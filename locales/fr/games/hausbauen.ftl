title = Construire une maison
reminder =
    Note un chiffre de 1 à 6 dans la case.
    Quand tu l'obtiens, trace un trait.
    La première maison finie gagne.
goal = Sois le premier à finir le dessin de ta maison.
setup = Choisis un chiffre porte-bonheur de 1 à 6 et note-le sur ta fiche. Plusieurs joueurs peuvent prendre le même.
turn =
    Lance le dé une fois. Si ton chiffre sort, trace un trait de ta maison. Elle en compte 13 : 6 pour les murs et le
    toit, 3 pour la porte et 4 pour la fenêtre.
end =
    Qui trace son dernier trait gagne aussitôt. Pour chaque trait qui manque aux autres, il marque
    { $price ->
        [one] { $price } point
       *[other] { $price } points
    }. Vous pouvez ainsi additionner plusieurs parties.
example-1 = Anna choisit le 3. Elle trace un trait pour chaque 3, mais aucun pour le 6. Au dernier trait, sa maison est finie et elle gagne.
play-strike = { $side } trace un trait.
