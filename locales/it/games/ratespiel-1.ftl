title = Le facce nascoste
reminder =
    Quanti puntini nasconde la torre di dadi?
    Vince chi indovina più volte.
goal = Indovina più spesso degli altri quanti puntini nasconde una torre di dadi.
turn =
    A turno uno di voi lancia { $height } dadi e li impila. Ognuno dice in fretta un numero: la somma delle facce
    nascoste tra i dadi e sul tavolo. Poi smontate la torre e controllate. Chiunque abbia indovinato segna un trattino.
rule-trick = La somma di due facce opposte è sempre 7. Chi lo sa calcola { $height } × 7 e toglie il valore in cima.
    .title = Il trucco
end = Dopo { $rounds ->
        [one] una torre
       *[other] { $rounds } torri
    } vince chi ha più trattini; in caso di parità la vittoria è condivisa.
example-1 = Con un 1 in cima i puntini nascosti sono 20. Anna conosce il trucco, Beat tira a indovinare.
say-hidden = Puntini nascosti: { $n }.
name-hidden = Puntini nascosti
play-score = Un trattino per { $side }.
param-height = Dadi nella torre
