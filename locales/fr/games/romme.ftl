title = Rami
reminder =
    Qui a tout posé marque 0, les autres comptent.
    Le plus petit total gagne.
goal = Débarrasse-toi de tes cartes avant les autres, pour marquer le moins de points possible.
rule-meld =
    Ta première pose doit valoir au moins { $meld } points. Les cartes comptent comme au décompte, mais le joker vaut la
    carte qu'il remplace, et l'as ne vaut que 1 dans la suite as-2-3.
    .title = Première pose
rule-count =
    Celui qui se défait de sa dernière carte marque 0. Les autres comptent ce qui leur reste en main : le joker vaut { $joker }, l'as 11, le roi, la dame et le valet 10 chacun, toute autre carte le nombre qu'elle porte.

    Notez les points de chaque manche sur une ligne et faites le total à la fin.
    .title = Décompte
end = Après { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    }, celui qui a le moins de points gagne.

reference-hand = En main
reference-meld = Première pose
label-joker = Joker
label-ace = As
label-court = Figures
label-numbers = Autres cartes
label-least = Points
label-low-ace = As avant le 2

item-pack = { $count ->
    [one] { $count } jeu
   *[other] { $count } jeux
} de 110 cartes
param-rounds = Manches
param-meld = Points pour la première pose
param-joker = Points d'un joker en main
