title = Craps
reminder =
    7 et 11 gagnent ; 2, 3 et 12 perdent.
    Toute autre somme doit ressortir avant le 7.
goal = Gagne le plus de jetons, comme lanceur et comme banque.
setup = Chacun reçoit { $coins } { $coins ->
        [one] jeton
       *[other] jetons
    }.
turn =
    Tu joues contre ton voisin de droite, la banque. Mise un montant que vous pouvez payer tous les deux et lance deux dés.
    Une somme de 7 ou 11 gagne aussitôt ; 2, 3 ou 12 perd. Toute autre somme devient ton point : relance
    jusqu'à ce qu'il ressorte, et tu gagnes, ou qu'un 7 tombe, et tu perds.

    Si tu gagnes, la banque te paie le montant de ta mise, et tu mises de nouveau. Si tu perds, elle prend ta mise. Tu
    deviens alors la banque, et le suivant lance. Il en va de même si l'un de vous deux n'a pas de jetons.
end = Quand chacun a été lanceur, qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna mise 5 jetons. Son point est le 8, qui ressort avant le sept : Beat paie. Elle perd aussitôt la mise suivante sur un 3.
say-point = Le point est { $n }.
