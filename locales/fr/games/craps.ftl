title = Craps
reminder =
    7 ou 11 : gagné ; 2, 3 ou 12 : perdu. Sinon, refais
    ta somme avant un 7. Le plus riche gagne.
goal = Termine avec le plus de jetons, en étant tour à tour le lanceur et la banque.
setup = Chacun reçoit { $coins } { $coins ->
        [one] jeton
       *[other] jetons
    }.
turn =
    Tu joues contre ton voisin de droite, qui tient la banque. Mise un nombre de jetons que chacun de vous deux peut
    payer, et lance les deux dés :
    - 7 ou 11 : tu gagnes aussitôt.
    - 2, 3 ou 12 : tu perds.
    - Toute autre somme devient ton "point". Relance alors jusqu'à refaire ton point (tu gagnes) ou un 7 (tu perds).

    Si tu gagnes, la banque te paie le montant de ta mise, et tu mises de nouveau. Si tu perds, elle prend ta mise et
    ton tour s'arrête. Il s'arrête aussi quand l'un de vous deux n'a plus de jetons. Tu tiens alors la banque, et ton
    voisin de gauche lance.
end = Quand chacun a été lanceur, celui qui a le plus de jetons gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna mise 5 jetons. Son point est le 8, qui ressort avant le sept : Beat paie. Elle perd aussitôt la mise suivante sur un 3.
say-point = Le point est { $n }.
tip = Les meilleurs points sont le 6 et le 8.
    .more = Même avec eux, tu ne gagnes que { $best } paris sur 100.
    .unit = Paris gagnés sur 100, selon le point
