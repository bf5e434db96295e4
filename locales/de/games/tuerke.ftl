title = Mal und geteilt
reminder =
    { $high ->
        [false]
            Die zwei niedrigsten Würfel malnehmen,
            durch den dritten teilen. Das kleinste Ergebnis gewinnt.
       *[true]
            Die zwei höchsten Würfel malnehmen,
            durch den dritten teilen. Das größte Ergebnis gewinnt.
    }
goal = Errechne aus einem einzigen Wurf das beste Ergebnis.
turn = Jeder wirft einmal die drei Würfel. Multipliziere die beiden höchsten und teile durch den dritten. Gerundet wird nicht: Ein Rest bleibt als Bruch stehen.
end = Das größte Ergebnis gewinnt; bei Gleichstand teilt ihr den Sieg.
variant-hoch =
    .title = Hoch
variant-niedrig = Multipliziere die beiden niedrigsten Würfel und teile durch den höchsten. Das kleinste Ergebnis gewinnt.
    .title = Niedrig
    .goal = Errechne aus einem einzigen Wurf das kleinste Ergebnis.
    .turn =
        Jeder wirft einmal die drei Würfel. Multipliziere die beiden niedrigsten und teile durch den dritten.
        Gerundet wird nicht: Ein Rest bleibt als Bruch stehen.
    .end = Das kleinste Ergebnis gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna rechnet 5 × 3 ÷ 2 und hat siebeneinhalb. Beat rechnet 6 × 4 ÷ 3 und gewinnt mit acht.
tip = Der beste Wurf ist 6-6-1: Er ergibt { $best }.
    .more = Dreimal die 6 bringt nur { $sixes }, denn durch die dritte Sechs musst du teilen.
    .unit = Ergebnis
