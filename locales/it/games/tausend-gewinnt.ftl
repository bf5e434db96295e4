title = Mille vince
reminder =
    Ogni lancio forma un numero di tre cifre.
    Avvicinati a { $target } in tre volte, senza superarlo.
goal = Con tre numeri avvicinati il più possibile a { $target } senza superarlo.
turn =
    Si giocano tre giri. Al tuo turno lancia una volta i tre dadi e ordinali come vuoi in un numero di tre cifre.
    Scrivilo subito; non si cambia più. Se il totale dei tuoi numeri supera { $target }, sei eliminato.
end = Tra chi resta vince il totale più alto; in caso di parità la vittoria è condivisa. Se tutti sono eliminati, non vince nessuno.
example-1 = Anna scrive 316 e poi, prudente, 245. Così all'ultimo lancio ci sta anche il numero più grande, 432, e arriva a 993.
row-result = Totale
