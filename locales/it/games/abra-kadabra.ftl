title = Abracadabra
reminder =
    I punti nascosti in una torre di dadi:
    { $height } × 7, meno il valore in cima.
goal = Di' senza guardare quanti punti nasconde una torre di dadi.
turn =
    Sei il mago e ti volti di spalle. Qualcuno lancia { $height } dadi, li impila e ti dice solo il valore in cima.
    Tu annunci subito la somma di tutte le facce nascoste: quelle tra i dadi e quella sul tavolo.
rule-trick = Le facce opposte di un dado danno sempre 7. Calcola quindi { $height } × 7 e togli il valore che ti hanno detto.
    .title = Il trucco
end = Lascia che gli altri smontino la torre e contino. Torna sempre.
example-1 = In cima alla torre di Beat c'è un 5. Anna calcola 28 − 5 e annuncia 23 punti nascosti.
say-top = In cima c'è un { $n }.
say-answer = { $player } calcola { $base } − { $top } e dice { $n }.
