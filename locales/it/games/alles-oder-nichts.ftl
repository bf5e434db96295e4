title = Tutto o niente
reminder =
    Lancia e somma finché vuoi. Il 5 vale 50, l'1 azzera
    il turno. Vince chi supera per primo { $target } punti.
goal = Fermati in tempo e supera per primo { $target } punti.
turn =
    Lancia il dado quante volte vuoi e somma i punti: il 5 ne vale 50, mentre 2, 3, 4 e 6 valgono quanto indicano.
    Quando ti fermi, segna i punti del turno: ora sono al sicuro.

    Se fai 1, il turno finisce e perdi i punti non ancora segnati. Un turno vale al massimo { $target } punti: se ci
    arrivi, li segni e passi il dado.
end = Chi ha segnato in tutto più di { $target } punti vince subito.
say-nothing = { $player } perde tutti i punti di questo turno.
example-1 = Anna fa 4, 5 e 6, si ferma e segna 60 punti. Dopo il suo 5 Beat vuole di più, fa 1 e resta a mani vuote.
example-3 = Anna si ferma dopo quattro lanci e segna 66 punti. Beat rilancia dopo il 5, fa 1 e resta a mani vuote.
tip = Continua a lanciare finché il tuo turno non vale almeno { $stop } punti.
    .more = Da lì in poi un altro lancio, in media, non rende più nulla.
    .unit = Punti in media
