title = Schocken
reminder =
    Le plus faible prend la valeur du meilleur lancer.
    Qui a les { $stock } jetons perd la mi-temps.
goal = Évite de ramasser des jetons.
turn =
    Le premier lance jusqu'à trois fois, les autres pas plus que lui. Choisis chaque fois les dés à garder. Sur un lancer de [6][6], tu peux changer un six en [1] (deux s'il en sort trois), si tu relances le dernier.
rule-ranking =
    | [1][1][1] | Schock out | tous |
    | [1][1][6] … | Schock 6 | 6 |
    | [1][1][2] | Schock 2 | 2 |
    | [6][6][6] … | Général | 3 |
    | [4][5][6] … | Suite | 2 |
    | [6][6][5] … | Nombre | 1 |

    À figure égale, la plus haute l'emporte, puis la première sortie. Un nombre se lit en ordre décroissant : 665. { $natural ->
        [false] Général et suite peuvent se construire en plusieurs lancers.
       *[true] Général et suite doivent sortir d'un coup ; sinon, ils comptent comme nombres.
    }
    .title = Classement et valeur
rule-counters =
    Le plus faible prend au pot la valeur du meilleur lancer, ou ce qui reste ; sur un Schock out, les { $stock }. Puis
    il ouvre. Une fois le pot vide, le meilleur donne de ses jetons, et celui qui n'en a pas ne lance plus.
    .title = Jetons
end =
    Celui qui a les { $stock } perd la mi-temps, les remet au pot et ouvre la seconde. S'il la perd aussi, il perd la
    partie. Sinon, les deux perdants jouent une finale.
label-schock-out = Schock out
label-schock = Schock
label-general = Général
label-straight = Suite
label-plain = Nombre
label-final = Finale
example-1 = Anna change un 6. Son Schock 4 bat la suite de Beat, qui prend 4 jetons.
choice-flip = { $player } { $value ->
    [true] change tous ses six en as, sauf un.
   *[false] ne change pas de 6.
}
say-schock-out = Schock out !
say-half = { $who } a tous les jetons.
say-final = { $one } et { $other } jouent la finale.
play-out = { $player } s'en sort.
name-flip = Changer des six
tip = Cherche les as : en trois lancers, tu fais Schock { $thrice } fois sur 100.
    .unit = Tours sur 100 avec un Schock
param-stock = Jetons en jeu
param-natural = Général et suite en un seul lancer
