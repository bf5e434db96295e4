title = Après sept – Tiret
reminder =
    Lance et biffe jusqu'à ce qu'un nombre revienne.
    Chaque 7 donne un trait, et tu continues.
goal = Sois le premier à biffer tous les nombres de 2 à 12, en collectionnant les sept.
turn =
    Lance les deux dés et biffe la somme sur ta fiche. À la première manche, tu n'as qu'un lancer. Ensuite, tu continues
    jusqu'à tomber sur un nombre déjà biffé. Le 7 fait exception : il donne chaque fois un trait et ne compte jamais comme répétition.
end =
    Qui a biffé tous ses nombres, 7 compris, gagne aussitôt et fait les comptes sur papier. Pour chacun de ses traits,
    chaque adversaire lui doit { $reward } points. En retour, il paie à chacun un point par nombre que celui-ci n'a pas biffé.
example-1 = À son deuxième tour, Anna biffe le 4 et gagne deux traits. Seul le retour du 6 l'arrête.
row-sevens = Traits
row-balance = Points
play-note = Un trait pour { $side }.
play-strokes = { $points ->
    [one] { $points } point
   *[other] { $points } points
} pour { $side }.
