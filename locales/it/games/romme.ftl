title = Ramino
reminder =
    Chi chiude segna 0, gli altri le carte in mano.
    Vince chi ha meno punti.
goal = Liberati delle tue carte prima degli altri, per segnare meno punti possibile.
rule-meld =
    Per calare la prima volta servono almeno { $meld } punti. Le carte valgono come nel conteggio, ma il jolly vale
    quanto la carta che sostituisce, e l'asso vale solo 1 nella scala asso-2-3.
    .title = Apertura
rule-count =
    Chi scarta l'ultima carta segna 0. Gli altri contano ciò che resta loro in mano: il jolly vale { $joker }, l'asso 11, re, donna e fante 10 ciascuno, ogni altra carta il suo numero.

    Segnate i punti di ogni smazzata su una riga e sommateli alla fine.
    .title = Conteggio
end = Dopo { $rounds ->
        [one] una smazzata
       *[other] { $rounds } smazzate
    } vince chi ha meno punti.

reference-hand = In mano
reference-meld = Apertura
label-joker = Jolly
label-ace = Asso
label-court = Figure
label-numbers = Numeri
label-least = Punti
label-low-ace = Asso prima del 2

item-pack = { $count ->
    [one] { $count } mazzo
   *[other] { $count } mazzi
} da 110 carte
param-rounds = Mani
param-meld = Punti per la prima calata
param-joker = Punti per un jolly in mano
