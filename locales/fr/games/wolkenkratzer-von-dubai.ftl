title = Les gratte-ciel de Dubaï
reminder =
    Lancez, empilez : la première tour qui tient
    vaut un trait. Le premier à { $target } traits gagne.
goal = Toute une ville de dés sort de terre. Bâtis plus vite que les autres une tour qui tient debout.
setup = Chacun prend cinq dés d'une couleur.
turn =
    Tous lancent leurs dés en même temps et les empilent au plus vite. L'ordre est libre, mais chaque dé doit garder sur
    le dessus la valeur obtenue. Celui qui a fini compte tout haut jusqu'à dix. La première tour qui tient jusque-là vaut un trait à son
    bâtisseur.

    Si ta tour tombe, tu ne peux pas la rebâtir dans cette manche. Si toutes tombent, personne ne marque.
end = Le premier à avoir { $target } traits gagne.
example-1 = Beat finit le premier, mais sa tour bascule. Celle de Chiara tient et lui vaut le trait.
item-tower-die = { $count } dés d'une couleur (irréguliers si possible)
lot-quickest = { $value } a fini.
attempt-stack = { $success ->
    [true] { $player } voit sa tour tenir.
   *[false] { $player } voit sa tour s'écrouler.
}
