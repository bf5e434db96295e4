title = Craps di strada
reminder =
    7 e 11 vincono; 2, 3 e 12 perdono.
    Ogni altra somma deve tornare prima del 7.
goal = Lancia contro tutto il tavolo e vinci più gettoni degli altri.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Punta un gettone contro ogni giocatore, partendo da sinistra e finché ne hai. Ognuno lo copre con un gettone.
    Lancia due dadi. Con somma 7 o 11 vinci subito, con 2, 3 o 12 perdi. Ogni altra somma diventa il tuo punto:
    rilancia finché non esce di nuovo il punto, e vinci, oppure un 7, e perdi.

    Se vinci prendi tutte le puntate, poi punti di nuovo o passi i dadi. Se perdi, ogni avversario prende il suo
    gettone e il tuo, e lancia il successivo. Chi non ha più nulla è eliminato.
end = Dopo { $rounds } giri, o se resta un solo giocatore, vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Con un 11 Anna vince un gettone da ciascuno e passa i dadi. Il punto di Beat è 5, ma esce prima il 7: paga a entrambe.
say-point = Il punto è { $n }.
choice-shoot = { $value ->
    [true] { $player } punta di nuovo.
   *[false] { $player } passa i dadi.
}
name-shoot = Puntare di nuovo
