title = Nim
reminder =
    Togliete fiammiferi a turno.
    Chi prende l'ultimo perde.
goal = Lascia l'ultimo fiammifero all'avversario.
setup = Mettete { $matches } fiammiferi sul tavolo.
turn = A turno togliete da 1 a { $most } fiammiferi. Non si può passare.
end = Chi prende l'ultimo fiammifero perde.
variant-elf =
    .title = Un mucchio
variant-haufen = Formate tre mucchi di { $small }, { $middle } e { $large } fiammiferi. Prendine quanti vuoi, ma da un solo mucchio.
    .title = Tre mucchi
    .setup = Formate tre mucchi di { $small }, { $middle } e { $large } fiammiferi.
    .turn = Giocate a turno. Scegli un mucchio e togli da lì quanti fiammiferi vuoi, ma almeno uno.
variant-sonne = Disponete { $rays } fiammiferi come i raggi di un sole. Prendine da 1 a { $most }, vicini e senza vuoti in mezzo.
    .title = Sole
    .setup = Disponete { $rays } fiammiferi in cerchio, come i raggi di un sole.
    .turn =
        A turno togliete da 1 a { $most } fiammiferi vicini, senza vuoti in mezzo. I fiammiferi rimasti non si spostano.
        Non si può passare.
variant-gitter =
    Disponete 16 fiammiferi in quattro file da quattro. Da una fila o da una colonna prendine quanti vuoi, di seguito
    e senza vuoti. Qui chi prende l'ultimo vince.
    .title = Griglia
    .reminder =
        Togliete a turno fiammiferi da una fila o colonna.
        Chi prende l'ultimo vince.
    .goal = Prendi l'ultimo fiammifero.
    .setup = Disponete 16 fiammiferi in quattro file da quattro.
    .turn =
        Giocate a turno. Da una fila o da una colonna togli un fiammifero, o più fiammiferi di seguito e senza vuoti. I
        fiammiferi rimasti non si spostano.
    .end = Chi prende l'ultimo fiammifero vince.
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
tip = Lascia { $high } fiammiferi, poi { $low }, poi 1: così vinci sempre.
    .more = Comincia tu e prendine { $first }. Poi fa' in modo che a ogni giro ne spariscano { $step }.
    .unit = Fiammiferi dopo la tua mossa
param-most = Massimo per turno
param-small = Primo mucchio
param-middle = Secondo mucchio
param-large = Terzo mucchio
param-rays = Raggi del sole
