title = Banca sette – roulette
reminder =
    Punta su cuore, stella o 7; lancia il banco.
    Una colonna rende il doppio, il 7 il triplo.
goal = Vinci più gettoni degli altri puntando sul lancio del banco.
setup = Ognuno riceve { $coins } gettoni. Il tappeto ha tre caselle: il 7, la colonna del cuore con 2, 4, 6, 9, 11 e quella della stella con 3, 5, 8, 10, 12.
turn =
    Un giocatore tiene il banco. Gli altri puntano a turno su una sola casella, almeno un gettone. Una casella accetta solo
    quanto il banco può pagare con la sua scorta; se non trovi posto, passi.

    Poi il banco lancia i due dadi. Se la somma è nella tua colonna, riprendi il doppio della puntata;
    se hai puntato sul 7 ed esce, il triplo. Le altre puntate vanno al banco. Dopo { $throws } lanci il banco passa a sinistra.
    Chi resta senza gettoni è eliminato.
end = Quando tutti hanno tenuto il banco, o resta un solo giocatore, vince chi ha più gettoni. In caso di parità la vittoria è condivisa.
example-1 = Anna tiene il banco e lancia 4 e 5. La somma è nella colonna del cuore: Beat vince 4 gettoni, Chiara ne perde 2.
choice-field = { $player } punta { $value ->
    [heart] sulla colonna del cuore
    [star] sulla colonna della stella
   *[seven] sul 7
}.
name-field = Casella
name-heart = cuore
name-star = stella
name-seven = sette
tip = Punta sul cuore o sulla stella piuttosto che sul 7.
    .more = Alla lunga lì perdi solo un gettone su sei, sul 7 uno su due.
    .unit = Gettoni ripresi, su 100 puntati
