title = Craps di strada
reminder =
    Con 7 o 11 incassi, con 2, 3 o 12 paghi. Se no, rifai
    la somma prima del 7. Vince chi ha più gettoni.
goal = Questo gioco viene dal sud degli Stati Uniti. Lancia contro tutto il tavolo e vinci più gettoni degli altri.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Punta un gettone contro ogni avversario, partendo da sinistra e finché ne hai; ognuno di loro ne punta uno contro di
    te. Lancia i due dadi:
    - 7 o 11: vinci la scommessa.
    - 2, 3 o 12: la perdi.
    - Ogni altra somma diventa il tuo "punto": rilancia finché non esce di nuovo il punto, e hai vinto, oppure un 7, e
      hai perso.

    Se vinci, prendi tutte le puntate; poi punti di nuovo o passi i dadi. Se perdi, ogni avversario prende il suo
    gettone e il tuo, e tocca al giocatore successivo. Chi resta senza gettoni è eliminato.
end =
    Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni; in caso di parità la vittoria è
    condivisa.
example-1 = Con un 11 Anna vince un gettone da ciascuno e passa i dadi. Il punto di Beat è 5, ma esce prima il 7: paga a entrambe.
say-point = Il punto è { $n }.
choice-shoot = { $value ->
    [true] { $player } punta di nuovo.
   *[false] { $player } passa i dadi.
}
name-shoot = Puntare di nuovo
tip = Alla lunga, passare i dadi dopo una vincita fa risparmiare gettoni.
    .more = Chi lancia è in lieve svantaggio: vince solo { $shooter } scommesse su 100.
    .unit = Scommesse vinte e perse, su 100
row-held = Gettoni dopo il giro
play-note = { "" }
