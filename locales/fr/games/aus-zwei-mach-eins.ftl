title = Fais un de deux
reminder =
    Si deux dés font ensemble le troisième,
    marque sa valeur. Sinon, c'est raté.
goal = Obtiens le plus souvent possible deux dés qui font ensemble le troisième.
turn = À ton tour, lance une fois les trois dés. Si deux d'entre eux valent ensemble exactement le troisième, marque la valeur de celui-ci. Tout autre lancer est raté et ne rapporte rien.
end = Après { $rounds } manches, le plus haut total gagne. À égalité, celui qui a le moins de ratés l'emporte ; si l'égalité persiste, la victoire est partagée.
example-1 = Le 2 et le 4 d'Anna font 6, mais 1 et 3 ne font pas 5. Beat réussit deux fois et mène.
