title = L'undici vince
reminder =
    L'11 prende il piatto, il 12 lo raddoppia.
    Altrimenti paga quanto manca a 11.
goal = Fai 11 e prenditi il piatto.
setup = Ognuno riceve { $coins } gettoni e ne mette { $ante } nel piatto.
turn =
    Al tuo turno lancia una volta i due dadi. Con 11 prendi il piatto, e tutti puntano di nuovo { $ante } gettoni.
    Con 12 versi quanto c'è già nel piatto. Sotto l'11 paghi un gettone per ogni punto che manca.
    Chi non può pagare tutto dà ciò che gli resta ed è eliminato.
end = Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Il piatto non conta per nessuno; in caso di parità la vittoria è condivisa.
example-1 = Anna paga 4 gettoni, Beat 2. Poi Anna fa undici e li prende tutti e 30; entrambi puntano di nuovo.
