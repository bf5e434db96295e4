title = Corsa delle pariglie
reminder =
    Un lancio per giro: se è una pariglia, segna
    la somma dei dadi. Vince il totale più alto.
goal = Fai più punti degli altri con le pariglie.
turn = Al tuo turno lancia una volta i due dadi. Se mostrano lo stesso valore è una pariglia, e segni la loro somma. Ogni altro lancio non vale nulla.
end = Dopo { $rounds } giri vince il totale più alto; in caso di parità la vittoria è condivisa.
example-1 = La pariglia di due di Anna vale 4 punti. Beat non segna nulla con 5 e 6, ma la sua pariglia di quattro vale 8.
