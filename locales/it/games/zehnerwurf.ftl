title = Passadieci
reminder =
    Puntate; il banco lancia. Sotto il 10 paga, sopra
    incassa, col 10 rilancia. Vince chi ha più gettoni.
setup = Ognuno riceve { $coins } gettoni. Chi comincia tiene il banco.
turn =
    Gli altri puntano a turno almeno un gettone, ma insieme non più di quanto possiede il banco. Se quel limite è già
    raggiunto, passi. Poi il banco lancia i tre dadi. Se la somma è esattamente 10, il lancio non conta e si ripete.

    Sotto il 10 ognuno riprende la puntata e riceve altrettanto dal banco. Sopra il 10 tutte le puntate vanno al banco.
    Dopo { $throws } lanci validi, o se resta senza gettoni, il banco passa a sinistra. Chi non ha più gettoni è
    eliminato.
example-1 = Anna tiene il banco e fa dieci, che non conta. Poi resta sotto, e paga 5 a Beat e 3 a Chiara.
tip = Punta poco: su 7 lanci validi, il banco ne vince 4.
    .more = Il dieci sembra stare a metà, ma ci sono più lanci sopra che sotto.
    .unit = Vincite su 7 lanci validi
