title = Ratespiel III
reminder =
    Lass rechnen: ein Würfel mal 2, plus 5, mal 5, plus der andere Würfel.
    Zieh 25 ab: Die Ziffern verraten dir immer beide Würfel.
goal = Errate zwei Würfel, ohne sie zu sehen.
turn =
    Dreh dich um. Jemand wirft zwei Würfel und rechnet still, was du ansagst: "Nimm die Augen eines Würfels mal 2 und
    zähle 5 dazu. Nimm das Ganze mal 5 und zähle die Augen des anderen Würfels dazu." Nur das Ergebnis sagt er laut.
rule-trick = Zieh vom Ergebnis 25 ab. Die Zehnerziffer ist der erste Würfel, die Einerziffer der zweite.
    .title = Der Trick
end = Nenne beide Würfel und dreh dich wieder um. Es stimmt immer.
example-1 = Beat wirft 6 und 5 und kommt auf 90. Anna zieht heimlich fünfundzwanzig ab und liest aus 65 beide Würfel ab.
say-result = { $player } rechnet ({ $first } × 2 + 5) × 5 + { $second } und sagt: { $n }.
say-answer = { $player } zieht 25 ab, erhält { $n } und nennt { $first } und { $second }.
tip = Lass beim zweiten Mal { $added } statt 5 addieren und zieh am Ende { $taken } ab.
    .more = So kommt dir niemand so leicht auf die Schliche.
