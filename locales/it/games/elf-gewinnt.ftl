title = Undici pigliatutto
reminder =
    L'11 prende il piatto, il 12 lo raddoppia; se no,
    paghi quanto manca a 11. Vince il più ricco.
goal = Fai 11 e prenditi il piatto.
setup = Ognuno riceve { $coins } gettoni e ne mette { $ante } nel piatto.
turn =
    Al tuo turno lancia una volta i due dadi. Se la somma è 11, prendi il piatto, e tutti vi rimettono { $ante }
    gettoni. Se è 12, metti nel piatto tanti gettoni quanti ce ne sono già. Se è più bassa, ci metti quanto manca a 11.
    Chi non può pagare tutto dà ciò che gli resta ed è eliminato.
end =
    Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Ciò che resta nel piatto non
    conta; in caso di parità la vittoria è condivisa.
example-1 = Anna paga 4 gettoni, Beat 2. Poi Anna fa undici e li prende tutti e 30; entrambi puntano di nuovo.
