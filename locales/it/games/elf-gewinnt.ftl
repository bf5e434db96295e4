title = Undici pigliatutto
reminder =
    L'11 prende il piatto, il 12 lo raddoppia; se no,
    paghi quanto manca a 11. Vince il più ricco.
goal = Prendi il piatto con un 11 e chiudi con più gettoni di tutti.
setup = Ognuno riceve { $coins } gettoni e ne mette { $ante } nel piatto.
turn =
    Al tuo turno lancia una volta i due dadi:
    - Meno di 11: metti nel piatto quanto manca a 11.
    - 11: prendi il piatto. Tutti vi rimettono { $ante } gettoni.
    - 12: metti nel piatto tanti gettoni quanti ce ne sono già.

    Chi non può pagare tutto dà ciò che gli resta ed è eliminato.
end =
    Dopo { $rounds } giri, o appena resta un solo giocatore, vince chi ha più gettoni. Ciò che resta nel piatto non
    conta; in caso di parità la vittoria è condivisa.
example-1 = Anna paga 4 gettoni, Beat 2. Poi Anna fa undici e prende i 30 del piatto; entrambi puntano di nuovo.
example-3 =
    In tre, il piatto è di 36 gettoni. Anna paga i 4 che mancano a undici, Beat raddoppia il piatto e Chiara lo prende.
tip = Più di un giocatore su due non fa nemmeno un 11 in { $rounds } giri.
    .more = In media esce solo una volta ogni { $one_in } lanci.
    .unit = Quante volte fanno 11, su 100 giocatori
row-held = Gettoni dopo il giro
play-note = { "" }
param-ante = Puntata nel piatto
