title = Yeux bleus, yeux gris
reminder =
    Lance trois fois les trois dés et additionne
    les valeurs { $even ->
        [false] impaires
       *[true] paires
    }. Le plus haut total gagne.
goal = Marque le plus de points en trois lancers, où seules certaines faces comptent.
turn = Lance trois fois de suite les trois dés. À chaque lancer, additionne les "yeux bleus" : les dés qui montrent 2, 4 ou 6. Les autres ne rapportent rien.
end = Quand chacun a joué, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
variant-blau =
    .title = Yeux bleus
variant-grau = Seuls comptent, cette fois, les dés qui montrent 1, 3 ou 5.
    .title = Yeux gris
    .turn =
        Lance trois fois de suite les trois dés. À chaque lancer, additionne les "yeux gris" : les dés qui montrent 1, 3 ou
        5. Les autres ne rapportent rien.
example-1 = Le deuxième lancer d'Anna, tout impair, ne rapporte rien. Les deux autres lui donnent 16.
tip = Les yeux bleus rapportent en moyenne un tiers de plus que les gris.
    .more = Pour aider les petits, laissez-leur les bleus et prenez les gris.
    .unit = Points en moyenne
