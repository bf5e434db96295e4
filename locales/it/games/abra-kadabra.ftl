title = Abracadabra
reminder =
    I puntini nascosti in una torre di dadi sono
    sempre { $height } × 7, meno il valore in cima.
goal = Di' senza guardare quanti puntini nasconde una torre di dadi.
turn =
    Sei il mago e ti volti di spalle. Qualcuno lancia { $height } dadi, li impila e ti dice solo il valore in cima.
    Tu annunci subito la somma di tutte le facce nascoste: quelle tra i dadi e quella sul tavolo.
rule-trick =
    La somma di due facce opposte è sempre 7. Calcola quindi { $height } × 7 e togli il valore che ti hanno detto.
    .title = Il trucco
end = Lascia che gli altri smontino la torre e controllino: il trucco riesce sempre.
example-1 = In cima alla torre di Beat c'è un 5. Anna calcola 28 − 5 e annuncia 23 puntini nascosti.
say-top = In cima c'è un { $n }.
say-answer = { $player } calcola { $base } − { $top } e dice { $n }.
param-height = Dadi nella torre
