title = Assedio
reminder =
    Gli assedianti vanno avanti o di lato.
    I difensori seguono ogni linea e devono catturare.
goal = Gli assedianti vogliono riempire la fortezza. I difensori vogliono catturarli prima.
setup =
    I 2 difensori scelgono i loro punti dentro le mura della fortezza. I 24 assedianti occupano tutti i punti esterni
    e cominciano.
turn =
    Sposta una pedina su un punto vicino libero. Un assediante va avanti, verso il bordo dove sta la fortezza, o di lato, mai
    in diagonale né indietro. Un difensore segue qualsiasi linea, anche fuori dalla fortezza.
rule-capture =
    Catturano solo i difensori: saltano un assediante vicino, lungo una linea, fino al punto libero dietro di lui. La
    cattura è obbligatoria e prosegue finché è possibile. Tra più catture scegli liberamente.
    .title = Cattura
end =
    Gli assedianti vincono occupando i 9 punti della fortezza, i difensori appena gli assedianti sono troppo pochi per
    riempirla. Chi non può muovere perde. La partita è patta quando una posizione si presenta per la terza volta, o
    dopo 50 turni a testa senza catture e senza che un assediante avanzi.
    Poi scambiatevi i ruoli.
example-1 = L'assediante di Anna avanza senza copertura. Il difensore di Beat cattura lui e poi un altro.
say-captures = { $player } cattura un assediante.
item-pawn = { $count ->
    [2] { $count } altre per i difensori
   *[other] { $count } pedine per gli assedianti
}
