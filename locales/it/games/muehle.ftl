title = Mulino
reminder =
    Posa, poi muovi; con tre pedine in fila catturi.
    Perde chi resta con due pedine o senza mosse.
goal = Chiudi dei mulini: tre tue pedine sulla stessa linea retta.
setup = Prendete in mano 9 pedine a testa. Cominciano le chiare.
turn =
    A turno posate una pedina su un punto libero. Quando non ne hai più in mano, ne sposti una lungo una linea su un
    punto vicino libero. Se poi ti restano solo tre pedine, puoi saltare su qualsiasi punto libero.
rule-mill =
    Se la tua mossa chiude un mulino, catturi una pedina avversaria; anche due mulini insieme ne valgono una sola. Le
    pedine di un mulino sono protette finché l'avversario ne ha altre sul tavoliere. Puoi aprire un mulino e
    richiuderlo più tardi.
    .title = Mulino
end =
    Perdi se ti restano solo due pedine o se non puoi muovere. La partita è patta quando una posizione si presenta per
    la terza volta, o dopo 50 turni a testa senza catture.
example-1 = Anna posa una pedina, chiude un mulino in alto e cattura.
example-2 =
    Doppio mulino: Anna ne apre uno, chiude l'altro (A) e cattura (B). Rimasto con tre pedine, Beat può saltare (C).
tip = Occupa tre angoli di un quadrato vuoto: minacci due mulini insieme.
