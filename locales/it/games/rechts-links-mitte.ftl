title = Passa il gettone
reminder =
    Cedi un gettone: con 1 a destra, con 2 a sinistra,
    con 6 al centro. Perde chi resta con l'ultimo.
goal = Liberati dei tuoi gettoni e non restare con l'ultimo.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Lancia il dado una volta. Con un 1 dai un gettone al vicino di destra, con un 2 a quello di sinistra. Con un 6 ne
    metti uno al centro, dove resta. Con 3, 4 e 5 non succede niente.

    Se non hai gettoni, salti il turno finché un vicino non te ne passa uno.
end = Appena tutti i gettoni tranne uno sono al centro, perde chi ha quell'ultimo. Tutti gli altri vincono.
example-1 = L'1 di Anna va a destra, a Chiara, e il 6 di Beat al centro. Il 4 non ha effetto. Il 2 di Anna va a sinistra, a Beat.
play-pay-pot = { $from } mette un gettone al centro.
play-pay = { $from } dà un gettone a { $to }.
