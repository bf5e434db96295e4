title = Pulce con trappola
reminder =
    Fai saltare il dado: se lo prendi per lanciarlo,
    perdi 10 punti. Vince il totale più alto.
rule-trap = Se per distrazione prendi in mano il dado per lanciarlo, posalo, fallo saltare e segna il suo valore meno 10 punti.
    .title = La trappola
example-1 = Entrambi stanno attenti e fanno sempre saltare il dado. Beat conduce per 9 a 8; una sola distrazione gli costerebbe più di quanto ha segnato.
tip = Non raccogliere il dado: una sola distrazione di solito costa la partita.
    .more = In due, se sbagli solo tu, vinci appena { $slipped } partite su 100.
