title = Baiocchi
reminder =
    Casella vuota o 7: paga il numero. Piena: prendi;
    con 2 e 12, tutto. Vince chi ha più gettoni.
goal = Raccogli più gettoni di tutti.
setup = Ognuno riceve { $coins } gettoni. Il tappeto (da 3 a 11) parte vuoto.
turn =
    Lancia i due dadi; la somma indica una casella. Se è vuota o è il 7 (il banco), mettici tanti gettoni quanti ne
    indica e passa i dadi. Se no, la svuoti e puoi rilanciare.

    Con 2 o 12 prendi tutto, banco compreso, e devi rilanciare. Se esce subito un altro 2 o 12, riempi ogni casella
    dal 3 in su (63 gettoni in tutto) e passi i dadi. Chi non può pagare dà ciò che ha ed è eliminato.
end = Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni, anche a pari merito.
example-1 = Anna paga 11 su una casella vuota, Beat 7 al banco, Anna altri 5. Poi Beat fa undici, prende i gettoni e si ferma.
label-bank = Banco
play-pay-pot = { $from } mette { $amount } sul tappeto.
play-take-pot = { $to } prende { $amount } dal tappeto.
tip = Rilanciare? Con al massimo { $few } caselle piene, di solito paghi.
    .more = Con almeno { $many } caselle piene, di solito incassi. Il banco non conta.
    .unit = Rischio su 100, in base alle caselle piene
