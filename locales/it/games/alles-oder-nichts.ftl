title = Tutto o niente
reminder =
    Lancia quanto vuoi. Il 5 vale 50, un 1 annulla
    tutto il turno. Vince chi supera { $target }.
goal = Fermati in tempo e supera per primo { $target } punti.
turn =
    Lancia il dado quante volte vuoi e somma: il 5 vale 50 punti; 2, 3, 4 e 6 valgono quanto indicano. Quando ti fermi,
    segna i punti: sono al sicuro.

    Se fai 1, il turno finisce e perdi tutti i punti di questo turno. Un turno vale al massimo { $target } punti; se ci
    arrivi, ti fermi.
end = Chi ha segnato in tutto più di { $target } punti vince subito.
say-nothing = { $player } perde tutti i punti di questo turno.
example-1 = Anna fa 4, 5 e 6, si ferma e segna 60 punti. Dopo il suo 5 Beat vuole di più, fa 1 e resta a mani vuote.
