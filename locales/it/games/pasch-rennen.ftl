title = Corsa delle pariglie
reminder =
    Un lancio per giro: se è una pariglia, segna
    la somma dei dadi. Vince il totale più alto.
goal = Fai più punti degli altri con le pariglie.
turn = Al tuo turno lancia una volta i due dadi. Se mostrano lo stesso valore è una pariglia, e segni la loro somma. Ogni altro lancio non vale nulla.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = La pariglia di due di Anna vale 4 punti. Beat non segna nulla con 5 e 6, ma la sua pariglia di quattro vale 8.
example-2 =
    Contano solo le pariglie: i due uno di Anna rendono più del 5 e 6 di Beat. Dopo tre giri Beat conduce per 14 a 6.
tip = In media un lancio su sei è una pariglia, ma non farci affidamento.
    .more = Dopo sei giri, { $unlucky } giocatori su 100 aspettano ancora la prima.
    .unit = Giocatori senza pariglia, su 100
