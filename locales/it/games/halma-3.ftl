title = Halma a tre
reminder =
    Fai un passo oppure una serie di salti.
    Vince chi riempie per primo la punta opposta.
goal = Porta per primo le tue pedine nella punta opposta della stella.
setup =
    Ognuno mette le sue 15 pedine in una punta, lasciando una punta vuota tra sé e i vicini. La tua meta è la punta di
    fronte.
turn =
    Muovi una pedina lungo le linee, in qualsiasi direzione: falle fare un passo su un punto vicino libero, oppure un
    salto. Puoi entrare in ogni parte della stella. Passi solo se non puoi muovere.
rule-jump =
    La pedina ne scavalca una vicina, tua o altrui, e si posa sul punto libero subito dietro, in linea retta. Da lì puoi
    saltare ancora, anche cambiando direzione, e fermarti quando vuoi. Non si cattura mai.
    .title = Salto
end =
    Vinci se dopo il tuo turno tutti i punti della tua meta sono occupati. Contano anche le pedine altrui, purché almeno
    una sia tua. Gli altri continuano per il secondo posto. Se nessuno ha vinto dopo { $limit } turni a testa, vince chi
    ha più pedine nella meta; in caso di parità la vittoria è condivisa.
example-1 = Anna fa un passo. Così allunga la serie di Beat, che scavalca pedine di tutti e tre.
tip = Per bloccare una serie di salti, occupane la prima tappa.
param-limit = Massimo di turni a testa
