title = Ratespiel II
reminder =
    Werfen, einen Würfel weglegen, den Rest wenden, alles addieren.
    Der Trick gelingt immer: 21 plus die Augen, die am Schluss oben liegen.
goal = Nenne die Summe von Würfen, die du nie gesehen hast.
turn =
    Setz die Augenbinde auf. Jemand wirft drei Würfel und notiert ihre Summe. Er legt einen beiseite, wendet die beiden
    anderen auf die Gegenseite und zählt die Augen dazu, die nun oben liegen.

    Diese zwei wirft er neu und zählt ihre Augen dazu. Wieder legt er einen beiseite, wendet den anderen und zählt
    dessen Augen dazu. Den letzten wirft er noch einmal, zählt auch diese Augen dazu und lässt ihn liegen.
rule-trick = Dreimal wurden Ober- und Unterseite eines Würfels gezählt, jedes Mal 7. Die Summe ist also 21 plus die Augen, die am Schluss oben liegen.
    .title = Der Trick
end = Nimm die Binde ab, schau auf die drei Würfel und nenne die Summe.
example-1 = Beat kommt auf 29. Anna sieht nur 1, 3 und 4 auf dem Tisch und rechnet 21 + 8 = 29.
item-blindfold = { $count } Augenbinde
choice-aside = { $player } legt die { $value } beiseite.
say-total = Summe bisher: { $n }.
say-answer = { $player } rechnet 21 + { $showing } und sagt: { $n }.
name-aside = Beiseitelegen
tip = Nimm für die Zugabe vier Würfel und rechne mit { $base } statt mit 21.
    .more = Nach jedem Wurf kommt wieder ein Würfel zur Seite, und die übrigen werden gewendet.
