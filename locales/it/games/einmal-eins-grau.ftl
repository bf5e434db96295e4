title = Il dado grigio
reminder =
    Moltiplica la somma di due dadi per il dado grigio.
    Vince il totale più alto.
goal = Fai più punti di tutti; il dado grigio li moltiplica.
setup = Uno dei tre dadi deve distinguersi dagli altri: è il dado grigio. Se serve, scuritelo a matita.
turn =
    Lancia i tre dadi una volta. Somma i due dadi normali e moltiplica la somma per il valore di quello grigio. Segna
    il risultato.
end = Dopo { $rounds } giri vince il totale più alto. In caso di parità la vittoria è condivisa.
example-1 = Il 4 grigio di Anna trasforma un sette in 28 punti. Beat ha una somma più alta, ma un 1 grigio: solo 11 punti.
tip = Un 6 grigio vale quanto due 6 normali messi insieme.
    .more = In entrambi i casi il lancio rende in media { $grey_six } punti.
