title = Va-et-vient
reminder =
    Couvre le chiffre obtenu.
    Déjà couvert ? Découvre-le.
    Le premier à tout couvrir gagne.
goal = Sois le premier à couvrir tous tes chiffres.
setup = Chacun prend six jetons et un tapis portant les chiffres de 1 à 6.
turn =
    Lance le dé une fois. Si le chiffre obtenu est libre sur ton tapis, couvre-le d'un jeton. S'il est déjà couvert, tu
    dois retirer le jeton. On peut aussi jouer sans jetons, en biffant les chiffres et en les récrivant.
end = Le premier dont les six chiffres sont couverts en même temps gagne aussitôt.
example-1 = Anna couvre le 2 et le 5. Puis elle refait un 2 et doit découvrir ce chiffre.
example-2 = Anna couvre le 2 et le 5. Puis elle refait un 2 et doit découvrir ce chiffre.
play-strike = { $side } couvre le { $fields }.
play-restore = { $side } découvre le { $fields }.
tip = Ne crie pas victoire : même avec cinq jetons posés, le but est loin.
    .more = Il te faut encore { $last } lancers en moyenne, contre { $first } avec un tapis vide.
    .unit = Lancers encore nécessaires, en moyenne
