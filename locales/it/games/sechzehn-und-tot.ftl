title = Attenti al sedici
reminder =
    Aggiungi lanci al totale (mai tre soli) e passa a
    destra. Da 16 paghi. Vince chi ha più gettoni.
goal = In questo gioco da cowboy si salva chi sa contare. Fai salire il totale comune senza essere tu ad arrivare a 16.
setup = Ognuno riceve { $rounds } gettoni. Una pedina sul tappeto indica il totale comune; ogni mano parte da 0.
turn =
    Lancia il dado e aggiungi il valore al totale. Poi puoi fermarti o rilanciare, fino a 15 lanci per turno. Chi lancia
    una terza volta, però, deve lanciare anche una quarta. Quando ti fermi, dado e totale passano al tuo vicino di
    destra.

    Se porti il totale a 16 o più, perdi la mano e metti un gettone nel piatto. Il tuo vicino di destra apre la mano
    successiva.
end = Quando nel piatto ci sono { $rounds } gettoni, vince chi ne ha di più. In caso di parità la vittoria è condivisa.
say-total = Il totale è { $n }.
example-1 = Anna passa il dado a quota 11. Beat sopravvive al suo lancio e si ferma a 14. Il 4 di Anna è di troppo: paga un gettone.
play-pay-pot = { $from } mette un gettone nel piatto.
tip = In due, rilancia se dopo il tuo primo lancio il totale è sotto { $stop }.
    .more = Conviene perfino a quota { $low } e { $high }, quando già rischi di perdere la mano.
    .unit = Mani vinte su 100, in due
