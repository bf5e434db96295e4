title = Indovinello I
reminder =
    Quanti punti nasconde la torre di dadi?
    Chi indovina prende un trattino.
goal = Indovina più spesso di tutti quanti punti nasconde una torre di dadi.
turn =
    A turno uno di voi lancia { $height } dadi e li impila. Ognuno dice in fretta un numero: la somma delle facce nascoste tra i dadi e
    sul tavolo. Poi contate. Chiunque abbia indovinato prende un trattino.
rule-trick = Le facce opposte di un dado danno sempre 7. Chi lo sa calcola { $height } × 7 e toglie il valore in cima.
    .title = Il trucco
end = Dopo { $rounds ->
        [one] un giro
       *[other] { $rounds } giri
    } vince chi ha più trattini; in caso di parità la vittoria è condivisa.
example-1 = Con un 1 in cima i punti nascosti sono 20; sotto il 5 sono 16. Anna conosce il trucco, Beat tira a indovinare.
say-hidden = Punti nascosti: { $n }.
name-hidden = Punti nascosti
