title = Mille e non più mille
reminder =
    Tre lanci, tre numeri di tre cifre da sommare.
    Vince chi si avvicina di più a { $target } senza superarlo.
goal = Somma tre numeri e avvicinati il più possibile a { $target } senza superarlo.
turn =
    Si giocano tre giri. Al tuo turno lancia una volta i tre dadi e disponili nell'ordine che vuoi, per formare un
    numero di tre cifre. Segnalo subito: non si cambia più. Se il totale dei tuoi numeri supera { $target }, sei
    eliminato.
end =
    Dopo il terzo giro, tra chi resta vince il totale più alto; in caso di parità la vittoria è condivisa. Se tutti sono
    eliminati, non vince nessuno.
example-1 = Anna scrive 316 e poi, prudente, 245. Così all'ultimo lancio ci sta anche il numero più grande, 432, e arriva a 993.
row-result = Totale
tip = Se dopo due giri sei a { $safe }, solo un lancio su { $one_in } ti elimina.
    .more = Se sei già a { $risky }, invece, il più delle volte vai oltre.
    .unit = Eliminati all'ultimo lancio, su 100
