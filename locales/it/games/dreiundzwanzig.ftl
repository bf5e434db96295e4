title = Ventitré
reminder =
    Con i dadi avvicinati a { $target }. Paga chi lo supera
    o, se no, il più basso. Vince chi ha più gettoni.
goal =
    Nel Far West nessuno fa i conti più in fretta del banchiere e dell'oste. Combina quattro dadi e avvicinati a
    { $target } senza superarlo.
setup = Ognuno riceve { $rounds } gettoni.
turn =
    Lancia i quattro dadi. Hai 30 secondi per combinarne i valori con le quattro operazioni e scrivere il calcolo;
    altrimenti vale la loro somma. Ogni dado va usato esattamente una volta. Le parentesi sono ammesse, le frazioni e i
    numeri negativi no.

    Quando tutti hanno giocato, chiunque abbia superato { $target } mette un gettone nel piatto. Se nessuno lo ha
    superato, paga chi ha il risultato più basso, anche a pari merito, a meno che i risultati siano tutti uguali.
end = Dopo { $rounds } giri vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Anna fa centro, Chiara quasi. Nessuno sfora, quindi paga Beat, che ha il risultato più basso.
example-3 = Anna fa centro, Beat quasi. Nessuno va oltre, quindi paga Chiara, che ha il risultato più basso.
item-timer = { $count } cronometro
choice-result = { $player } ottiene { $value }.
name-result = Risultato
play-note = { "" }
tip = Cerca bene: in { $exact } lanci su 100 si può fare esattamente { $target }.
    .more = Solo in { $far } casi su 100 devi accontentarti di { $low } o meno.
    .unit = Miglior risultato, su 100 lanci
