title = Ratespiel II
reminder =
    Werfen, einen weglegen, den Rest umdrehen.
    Alles zusammen: 21 plus die Augen am Schluss.
goal = Nenne die Summe von Würfen, die du nie gesehen hast.
turn =
    Lass dir die Augen verbinden. Jemand wirft drei Würfel und notiert ihre Summe. Er legt einen beiseite, dreht die beiden anderen um und
    zählt ihre neuen Oberseiten dazu.

    Diese zwei wirft er neu und zählt sie dazu. Wieder legt er einen beiseite, dreht den anderen um und zählt dessen neue Oberseite dazu.
    Den letzten wirft er noch einmal, zählt auch ihn dazu und lässt ihn liegen.
rule-trick = Dreimal wurden Ober- und Unterseite eines Würfels gezählt, jedes Mal 7. Die Summe ist also 21 plus die Augen, die am Schluss oben liegen.
    .title = Der Trick
end = Nimm die Binde ab, schau auf die drei Würfel und nenne die Summe.
example-1 = Beat kommt auf 29. Anna sieht nur 1, 3 und 4 auf dem Tisch und rechnet 21 + 8 = 29.
item-blindfold = { $count } Augenbinde
choice-aside = { $player } legt die { $value } beiseite.
say-total = Summe bisher: { $n }.
say-answer = { $player } rechnet 21 + { $showing } und sagt: { $n }.
name-aside = Beiseitelegen
