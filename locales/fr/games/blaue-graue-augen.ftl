title = Yeux bleus, gris
reminder =
    Lance trois fois les trois dés.
    Seuls les dés { $even ->
        [false] impairs
       *[true] pairs
    } comptent leur valeur.
goal = En trois lancers, réunis le plus de points de la bonne sorte.
turn = Lance trois fois de suite les trois dés. À chaque lancer, additionne les "yeux bleus" : les dés qui montrent 2, 4 ou 6. Les autres ne rapportent rien.
end = Quand chacun a joué son tour, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
variant-blau =
    .title = Yeux bleus
variant-grau = Seuls comptent, cette fois, les dés qui montrent 1, 3 ou 5.
    .title = Yeux gris
    .turn =
        Lance trois fois de suite les trois dés. À chaque lancer, additionne les "yeux gris" : les dés qui montrent 1, 3 ou
        5. Les autres ne rapportent rien.
example-1 = Le deuxième lancer d'Anna, tout impair, ne rapporte rien. Les deux autres lui donnent 16.
