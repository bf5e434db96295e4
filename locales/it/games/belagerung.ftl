title = Assedio
reminder =
    Gli assedianti vincono se riempiono la fortezza,
    i difensori se lo impediscono con le catture.
goal = Gli assedianti vogliono riempire la fortezza. I difensori vogliono catturarli prima.
setup =
    Un giocatore mette i 24 assedianti su tutti i punti fuori dalla fortezza. L'altro mette i 2 difensori dentro le
    mura, dove preferisce. Cominciano gli assedianti.
turn =
    Sposta una pedina su un punto vicino libero. Un assediante va di lato o in avanti, cioè verso il lato della
    fortezza, mai in diagonale né indietro. Un difensore segue qualsiasi linea, anche fuori dalla fortezza.
rule-capture =
    Solo i difensori possono catturare: scavalcano un assediante vicino, lungo una linea, e si posano sul punto libero subito
    dietro. La cattura è obbligatoria e prosegue finché è possibile. Tra più catture scegli liberamente.
    .title = Cattura
end =
    Gli assedianti vincono occupando i 9 punti della fortezza, i difensori appena gli assedianti sono troppo pochi per
    riempirla. Chi non può muovere perde. La partita è patta quando una posizione si presenta per la terza volta, o
    dopo 50 turni a testa senza catture e senza che un assediante avanzi.
    Poi scambiatevi i ruoli.
example-1 = L'assediante di Anna avanza senza copertura. Il difensore di Beat lo cattura, poi ne cattura un altro.
say-captures = { $player } cattura un assediante.
item-pawn = { $count ->
    [2] { $count } altre per i difensori
   *[other] { $count } pedine per gli assedianti
}
tip = Sacrifica un assediante per attirare un difensore fuori dalla fortezza.
    .more = È costretto a catturare, e tu prendi il suo posto.
