title = Il sette allegro
reminder =
    Punta su cuore o stella (rende il doppio) o sul 7
    (il triplo). Vince chi ha più gettoni.
goal = Vinci più gettoni di tutti.
setup =
    Ognuno riceve { $coins } gettoni. Il tappeto ha tre caselle: il 7, la colonna del cuore (2, 4, 6, 9, 11) e quella
    della stella (3, 5, 8, 10, 12).
turn =
    Chi comincia tiene per primo il banco. Gli altri puntano a turno almeno un gettone su una casella, purché il banco
    possa pagare tutte le vincite di quella casella.

    Il banco lancia i due dadi. Se esce una somma della tua colonna, riprendi il doppio della puntata; sul 7, il triplo.
    Le altre puntate vanno al banco, che dopo { $throws } lanci passa a sinistra. Chi resta senza gettoni è eliminato.
end =
    Quando tutti hanno tenuto il banco, o appena resta un solo giocatore, vince chi ha più gettoni. In caso di parità la
    vittoria è condivisa.
example-1 = Esce il 9, nella colonna del cuore. Beat vince 4 gettoni, Chiara ne perde 2.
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
    .more = Alla lunga perdi un gettone su sei; sul 7, ben uno su due.
    .unit = Gettoni ripresi, su 100 puntati
param-throws = Lanci per ogni banco
