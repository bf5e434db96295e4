title = Ça tombe juste
reminder =
    Lance deux dés, puis un seul. S'il divise leur
    somme, marque un point. Le premier à { $target } gagne.
goal = Sois le premier à marquer { $target } points avec des divisions qui tombent juste.
turn =
    Lance les deux dés et retiens leur somme. Lance ensuite un seul dé. Si la somme est divisible par la valeur de ce
    dé, tu marques un point : biffe un cercle de ta fiche. Avec un 1, cela marche toujours.
end = Le premier à marquer { $target } points gagne aussitôt.
example-1 = Le 3 et le 5 d'Anna font huit, qui se divise par 4 : un point. Le neuf de Beat ne se divise pas par 2.
play-strokes = Un point pour { $side }.
tip = La meilleure somme est 12 : seul le 5 ne la divise pas.
    .more = Avec 7 ou 11, en revanche, seul l'as te sauve.
    .unit = Faces du dé qui divisent la somme
