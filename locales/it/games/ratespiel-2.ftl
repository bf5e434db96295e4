title = Il mago bendato
reminder =
    Si lancia, si toglie un dado, si capovolgono gli
    altri. Il totale è 21 più i dadi visibili alla fine.
goal = Annuncia il totale di lanci che non hai mai visto.
turn =
    Fatti bendare. Un giocatore lancia tre dadi e ne segna la somma. Ne mette uno da parte, capovolge gli altri due e
    aggiunge i loro nuovi valori.

    Rilancia questi due e aggiunge ciò che esce. Di nuovo ne mette uno da parte, capovolge l'altro e ne aggiunge il
    nuovo valore. Infine rilancia quest'ultimo dado, aggiunge ciò che esce e lo lascia dov'è.
rule-trick =
    Per tre volte si sono contate due facce opposte, la cui somma è sempre 7. Il totale è quindi 21 più i valori
    visibili alla fine.
    .title = Il trucco
end = Togliti la benda, guarda i tre dadi e annuncia il totale.
example-1 = Beat arriva a 29. Anna vede sul tavolo solo 1, 3 e 4 e calcola 21 + 8 = 29.
item-blindfold = { $count } benda
choice-aside = { $player } mette da parte il dado con { $value }.
say-total = Totale finora: { $n }.
say-answer = { $player } calcola 21 + { $showing } e dice { $n }.
name-aside = Mettere da parte
tip = Per il bis prendi quattro dadi e parti da { $base } invece che da 21.
    .more = Dopo ogni lancio si mette sempre da parte un dado e si capovolgono gli altri.
