title = Aller et Venir
reminder =
    Couvre le chiffre obtenu.
    Déjà couvert ? Découvre-le.
    Qui les a tous couverts gagne.
goal = Sois le premier à couvrir tous tes chiffres.
setup = Chacun a devant lui les chiffres de 1 à 6 et prend six jetons.
turn =
    Lance le dé une fois. Si le chiffre obtenu est libre chez toi, poses-y un jeton. S'il est déjà couvert, tu dois
    retirer le jeton. On peut aussi jouer sans jetons, en biffant les chiffres et en les récrivant.
end = Qui a ses six chiffres couverts en même temps gagne aussitôt.
example-1 = Anna couvre le 2 et le 5. Puis elle refait un 2 et doit découvrir ce chiffre.
play-strike = { $side } couvre le { $fields }.
play-restore = { $side } découvre le { $fields }.
