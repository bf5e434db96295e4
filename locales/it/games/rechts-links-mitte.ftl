title = Passa il gettone
reminder =
    Cedi un gettone: con 1 a destra, con 2 a sinistra,
    con 6 al centro. Perde chi resta con l'ultimo.
goal = Liberati dei tuoi gettoni e non restare con l'ultimo.
setup = Ognuno riceve { $coins } gettoni.
turn =
    Lancia il dado una volta:
    - [1] Dai un gettone al vicino di destra.
    - [2] Danne uno a quello di sinistra.
    - [6] Mettine uno al centro, dove resta.
    - [3][4][5] Non succede niente.

    Se non hai gettoni, salti il turno finché un vicino non te ne passa uno.
end = Appena tutti i gettoni tranne uno sono al centro, perde chi ha quell'ultimo. Tutti gli altri vincono.
example-1 = L'1 di Anna va a destra, a Chiara, e il 6 di Beat al centro. Il 4 non ha effetto. Il 2 di Anna va a sinistra, a Beat.
play-pay-pot = { $from } mette un gettone al centro.
play-pay = { $from } dà un gettone a { $to }.
tip = Non cantare vittoria: anche senza gettoni puoi ancora perdere.
    .more = Se i tuoi tre avversari hanno ancora tre gettoni a testa, ti capita { $empty } volte su 100.
