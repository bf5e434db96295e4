title = Plus ou moins dix
reminder =
    Somme sous 10 : ajoute dix. Au-dessus de 10 :
    retire dix. Le plus haut total gagne.
goal = Marque le plus de points ; ici, les petits lancers sont les meilleurs.
turn =
    À ton tour, lance les trois dés une fois et additionne-les :
    - Moins de 10 : ajoute 10.
    - Exactement 10 : n'y change rien.
    - Plus de 10 : retire 10.

    Note le résultat.
end = Après { $rounds } manches, le plus haut total gagne et le plus bas perd. En cas d'égalité, la victoire ou la défaite est partagée.
example-1 = Le neuf d'Anna devient 19 points. Le 10 de Beat ne change pas, et du quatorze de Chiara il ne reste que 4.
tip = Le meilleur lancer est le 9, et le pire est le 11.
    .more = Ils sont tout proches, et le 11 sort hélas un peu plus souvent.
    .unit = Points pour chaque somme
