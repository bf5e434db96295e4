title = Sedici e morto
reminder =
    Aggiungi i lanci al totale e passa a destra.
    Al terzo lancio segue il quarto. Da 16 in su paghi.
goal = Fai salire il totale comune senza essere tu ad arrivare a 16.
setup = Ognuno riceve { $rounds } gettoni. Ogni giro parte da un totale di 0.
turn =
    Lancia il dado e aggiungi il valore al totale. Poi puoi fermarti o rilanciare, fino a 15 lanci per turno. Chi
    lancia una terza volta, però, deve lanciare anche una quarta. Quando ti fermi, dado e totale passano al tuo vicino
    di destra.

    Se porti il totale a 16 o più, sei morto e metti un gettone al centro. Il tuo vicino di destra apre il giro
    successivo.
end = Dopo { $rounds } giri vince chi ha ancora più gettoni. In caso di parità la vittoria è condivisa.
say-total = Il totale è { $n }.
example-1 = Anna passa il dado a quota 11. Beat sopravvive al suo lancio e si ferma a 14. Il 4 di Anna è di troppo: paga un gettone.
play-pay-pot = { $from } mette un gettone al centro.
