title = Ratespiel III
reminder =
    Ein Würfel × 2, + 5, × 5, + der andere.
    Zieh 25 ab: Die Ziffern sind die Würfel.
goal = Errate zwei Würfel, ohne sie zu sehen.
turn =
    Dreh dich um. Jemand wirft zwei Würfel und rechnet still, was du ansagst: einen Würfel mal 2, plus 5, das Ganze mal 5, plus den
    anderen Würfel. Nur das Ergebnis sagt er laut.
rule-trick = Zieh vom Ergebnis 25 ab. Die Zehnerziffer ist der erste Würfel, die Einerziffer der zweite.
    .title = Der Trick
end = Nenne beide Würfel und dreh dich wieder um. Es stimmt immer.
example-1 = Beat wirft 6 und 5 und kommt auf 90. Anna zieht heimlich fünfundzwanzig ab und liest aus 65 beide Würfel ab.
say-result = { $player } rechnet ({ $first } × 2 + 5) × 5 + { $second } und sagt: { $n }.
say-answer = { $player } zieht 25 ab, erhält { $n } und nennt { $first } und { $second }.
