title = Halma a due
goal = Porta per primo le tue pedine nella tua meta: la punta da cui parte l'avversario.
setup = Mettete 15 pedine a testa in due punte opposte della stella. Le altre punte restano vuote.
end =
    Vinci se dopo il tuo turno tutti i punti della tua meta sono occupati. Contano anche le pedine altrui, purché almeno
    una sia tua. Se nessuno ha vinto dopo { $limit } turni a testa, vince chi ha più pedine nella meta; in caso di
    parità la vittoria è condivisa.
example-1 = Anna e Beat fanno un passo ciascuno. Poi Anna salta tre volte, l'ultima sopra la pedina di Beat.
example-2 = Anna salta tre volte, scavalcando pedine sue e altrui. Beat sfrutta la stessa via in senso opposto.
tip = Prima di saltare, controlla di non aprire la via all'avversario.
