title = Plus ou moins dix
reminder =
    Un lancer par manche. Sous 10 : ajoute dix.
    Au-dessus : retire dix. Un 10 reste tel quel.
goal = Marque le plus de points ; ici, les petits lancers sont les meilleurs.
turn = À ton tour, lance une fois les trois dés et additionne-les. Si la somme est inférieure à 10, ajoute 10 points. Si elle est supérieure, retires-en 10. Un 10 tout juste se note tel quel.
end = Après { $rounds } manches, le plus haut total gagne et le plus bas perd. En cas d'égalité, la victoire ou la défaite est partagée.
example-1 = Le neuf d'Anna devient 19 points. Le 10 de Beat ne change pas, et du quatorze de Chiara il ne reste que 4.
