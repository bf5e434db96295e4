title = Pulce
reminder =
    Fai saltare il dado con un dito e segna il valore.
    { $race ->
        [true] Vince chi arriva per primo a { $target } punti.
       *[false] Vince il totale più alto.
    }
goal = Fai più punti di tutti facendo saltare il dado.
turn =
    Qui non si lancia. Posa il dado sul tavolo e premi con l'indice su uno degli spigoli superiori, finché il dado non
    salta via. Se scivola soltanto, riprova. Segna il valore uscito, poi passa il dado.
end = Dopo { $rounds } giri vince il totale più alto. In caso di parità la vittoria è condivisa.
variant-runden =
    .title = A giri
variant-ziel = I giri non si contano. Chi raggiunge o supera { $target } punti vince subito.
    .title = Al traguardo
    .goal = Arriva per primo a { $target } punti facendo saltare il dado.
    .end = Somma man mano i tuoi punti. Chi raggiunge o supera { $target } punti vince subito.
example-1 = Anna ottiene 3 e 5, Beat 6 e 1. Dopo due giri Anna conduce per 8 a 7.
play-throw = { $player } fa saltare il dado: { $dice }.
tip = Meglio giocare a giri: la corsa al traguardo favorisce chi comincia.
    .more = In una corsa a due, il primo vince { $first } volte su 100.
param-target = Traguardo della corsa
