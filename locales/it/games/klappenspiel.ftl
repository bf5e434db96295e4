title = Chiudi la scatola
reminder =
    Cancella numeri che insieme danno il tuo lancio, finché puoi.
    I numeri rimasti sono penalità: vince il resto più basso.
goal =
    Cerca di cancellare tutti i numeri da 1 a { $flaps }. Nella scatola di legno, i numeri sono tessere da abbassare.
turn =
    Lancia due dadi. Cancella uno o più numeri liberi la cui somma sia uguale a quella dei dadi: con un 8, per esempio,
    il numero 8, oppure 3 e 5, oppure 1, 2 e 5. Poi rilancia.

    Quando tutti i numeri sopra il 6 sono cancellati, prima di ogni lancio scegli se usare un dado o due.

    Il turno finisce quando non puoi formare la somma, o hai cancellato tutto. Somma i numeri liberi e scrivi questo
    resto nella tua casella.
end =
    Quando tutti hanno giocato un turno, vince il resto più basso. In caso di parità la vittoria è condivisa. Se giochi
    da solo, devi cancellare tutti i numeri. Ogni riga del foglietto è una nuova partita.
example-1 = Anna cancella il 9, poi 3 e 8, poi 1, 2 e 7. Non può più formare 3: il suo resto è 15.
legend-sum = Resto: somma dei numeri liberi
choice-shut = { "" }
choice-dice = { $player } prende { $value ->
    [1] un dado.
   *[other] due dadi.
}
name-shut = Cancellare
name-dice = Dadi
tip = Cancella sempre il numero più alto possibile, e conserva quelli piccoli.
    .more = Così chiudi la scatola { $high } volte su 100; cancellando più numeri che puoi, come 2, 3 e 4 invece di 9, solo { $many }.
    .unit = Scatole chiuse su 100 partite
param-flaps = Numero più alto
