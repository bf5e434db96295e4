title = Baiocchi
reminder =
    Casella vuota: paga il suo numero. Piena: prendi.
    Il 7 costa sempre; 2 e 12 prendono tutto.
goal = Prendi dal tappeto più gettoni di quanti ne versi.
setup = Ognuno riceve { $coins } gettoni. All'inizio le caselle da 3 a 11 del tappeto sono vuote.
turn =
    Lancia i due dadi; la somma indica una casella. Se è vuota, mettici tanti gettoni quanti ne indica il numero, e il tuo turno finisce.
    Se è piena, prendi i gettoni e puoi rilanciare. Il 7 è il banco: lì paghi sempre.

    Con 2 o 12 svuoti tutte le caselle, banco compreso, e devi rilanciare. Se esce subito un altro 2 o 12, paghi ogni casella
    dal 3 in su, 63 in tutto, e il tuo turno finisce. Ogni altro lancio vale come al solito.
    Chi non può pagare tutto dà ciò che gli resta ed è eliminato.
end = Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. In caso di parità la vittoria è condivisa.
example-1 = Anna paga 11 su una casella vuota, Beat 7 al banco, Anna altri 5. Poi Beat fa undici, prende i gettoni e si ferma.
label-bank = Banco
play-pay-pot = { $from } mette { $amount } sul tappeto.
play-take-pot = { $to } prende { $amount } dal tappeto.
