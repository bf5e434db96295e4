title = Ten-Spot
reminder =
    Puntate, poi uno lancia: sotto il 10 il banco paga,
    altrimenti incassa. Vince chi ha più gettoni.
goal = Punta contro il banco sui lanci bassi e raccogli più gettoni degli altri.
setup = Ognuno riceve { $coins } gettoni. Chi comincia tiene il banco.
turn =
    Prima di ogni lancio gli altri puntano a turno almeno un gettone, ma insieme non più di quanto possiede il banco. Se quel limite è già
    raggiunto, passi. Poi uno lancia i tre dadi per tutti: la prima volta chi siede a sinistra del banco, poi gli altri
    a rotazione, banco compreso.

    Se la somma è sotto il 10, ognuno riprende la puntata e riceve altrettanto dal banco. Da 10 in su tutte le puntate
    vanno al banco. Dopo { $throws } lanci, o se resta senza gettoni, il banco passa a sinistra. Chi non ha più gettoni è eliminato.
end =
    Quando tutti hanno tenuto il banco, o appena resta un solo giocatore, vince chi ha più gettoni. In caso di parità la
    vittoria è condivisa.
example-1 = Anna tiene il banco. Il primo lancio è sotto il dieci: lei paga 10 a Beat e 3 a Chiara. Al secondo, dieci esatto, incassa.
example-2 = Anna tiene il banco. Con otto paga Beat; con dieci esatto incassa.
tip = Punta un solo gettone, perché il banco vince 5 lanci su 8.
    .more = Il momento di guadagnare è quando tieni tu il banco.
    .unit = Vincite su 8 lanci
param-throws = Lanci per ogni banco
