title = Le sept porte-bonheur
reminder =
    Biffe la somme ; chaque 7 vaut un trait.
    Dès ton deuxième tour, relance si tu as biffé ou fait 7.
    Le premier à finir gagne.
goal = Sois le premier à biffer tous les nombres de 2 à 12, en collectionnant les sept.
turn =
    Lance les deux dés et biffe leur somme sur ta fiche. À la première manche, tu n'as qu'un lancer. Aux manches
    suivantes, relance jusqu'à tomber sur un nombre déjà biffé. Le 7 fait exception : il te vaut un trait chaque fois
    qu'il sort, et même déjà biffé, il ne t'arrête pas.
end =
    Le premier qui a biffé tous ses nombres, 7 compris, gagne aussitôt. Faites alors les comptes. Chaque adversaire doit
    au gagnant { $reward } points par trait du gagnant, moins un point par nombre qu'il n'a pas biffé lui-même. Le
    gagnant ne doit jamais rien.
example-1 = À son deuxième tour, Anna biffe le 4 et gagne deux traits. Seul le retour du 6 l'arrête.
row-sevens = Traits
row-balance = Points
say-repeated = Le { $n } est déjà biffé : le tour s'arrête.
play-note = Un trait pour { $side }.
play-strokes = { $points ->
    [one] { $points } point
   *[other] { $points } points
} pour { $side }.
tip = C'est le plus souvent le 2 ou le 12 qui se fait attendre.
    .more = Sur 100 fiches jouées jusqu'au bout, { $rarest } se terminent par l'un des deux.
    .unit = Dernier nombre biffé, sur 100 fiches
param-reward = Points par trait du gagnant
