title = Ventitré
reminder =
    Con tutti e quattro i dadi avvicinati a { $target }.
    Paga chi sballa; altrimenti il più basso.
goal = Fai i conti con quattro dadi e avvicinati a { $target } senza superarlo.
setup = Ognuno riceve { $rounds } gettoni.
turn =
    Lancia quattro dadi. In 30 secondi combinali con le quattro operazioni e annuncia il risultato.
    Ogni dado va usato esattamente una volta. Le parentesi sono ammesse; le divisioni devono essere senza resto.

    Quando tutti hanno giocato, chi supera { $target } versa un gettone nel piatto. Se nessuno lo supera, pagano quelli con il
    risultato più basso, a meno che siano tutti pari.
end = Dopo { $rounds } giri vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Anna fa centro: (6 + 1) × 4 − 5 = 23. Chiara arriva a 22, Beat solo a 18 e paga un gettone.
item-timer = { $count } cronometro
choice-result = { $player } ottiene { $value }.
name-result = Risultato
