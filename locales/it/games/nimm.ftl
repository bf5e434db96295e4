title = Giochi del Nim
reminder =
    Togliete fiammiferi a turno.
    Chi prende l'ultimo perde; nella griglia vince.
goal = Lascia l'ultimo fiammifero all'avversario.
setup = Mettete { $matches } fiammiferi sul tavolo.
turn = A turno togliete da 1 a { $most } fiammiferi. Non si può passare.
end = Chi prende l'ultimo fiammifero perde.
variant-elf =
    .title = Un mucchio
variant-haufen = Formate tre mucchi di { $small }, { $middle } e { $large } fiammiferi. Prendine quanti vuoi, ma da un solo mucchio.
    .title = Tre mucchi
variant-sonne = Disponete { $rays } fiammiferi come i raggi di un sole. Prendine da 1 a { $most }, vicini e senza vuoti in mezzo.
    .title = Sole
variant-gitter =
    Disponete 16 fiammiferi in quattro file da quattro. Da una fila o da una colonna prendine quanti vuoi, di seguito
    e senza vuoti. Qui chi prende l'ultimo vince.
    .title = Griglia
example-1 = Anna conosce il trucco: lascia 9 fiammiferi, poi 5 e infine 1. Qualunque cosa faccia Beat, l'ultimo tocca a lui.
item-matches = fiammiferi
choice-heap = { $player } sceglie il mucchio { $value }.
choice-first = { $player } parte dal fiammifero { $value }.
choice-last = { $player } prende tutto fino al fiammifero { $value }.
say-left = Sul tavolo: { $n }.
name-left = Fiammiferi rimasti
name-heap = Mucchio
name-heaps = Fiammiferi per mucchio
name-first = Primo fiammifero
name-last = Ultimo fiammifero
